import { lacksASeat, PRESET_IDS, PRESETS } from '@shared/mahjong/rules'

export const FOUR_PLAYER_PRESETS = PRESET_IDS.filter((id) => !lacksASeat(PRESETS[id]))
