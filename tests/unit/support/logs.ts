import { readLog } from '@main/logs/read'
import { unwrap } from '@shared/result'

export const firstGame = (source) => unwrap(readLog(source)).games[0]
