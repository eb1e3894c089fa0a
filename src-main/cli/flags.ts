/** Flags that several commands share. Each is named after its field in the JSON request. */
import { InvalidArgumentError, Option } from 'commander'
import { PRESET_IDS, rulesSchema } from '@shared/mahjong/rules'
import { WINDS } from '@shared/mahjong/tiles'
import { VARIANT_IDS } from '@shared/mahjong/variant'

const WIND_WORDS = ['EAST', 'SOUTH', 'WEST', 'NORTH']
const RULE_NAMES = Object.keys(rulesSchema.shape)
const SWITCHES = new Map([
  ['true', true],
  ['on', true],
  ['false', false],
  ['off', false],
])

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

function wind(text: string): string {
  const name = text.toUpperCase()
  const found = WINDS.find((letter, index) => name === letter || name === WIND_WORDS[index])
  if (!found) throw new InvalidArgumentError('Give E, S, W or N.')
  return found
}

function addRule(text: string, rules: object = {}): object {
  const [, name = '', value = ''] = /^(\w+)=(.+)$/.exec(text) ?? []
  if (!RULE_NAMES.includes(name))
    throw new InvalidArgumentError(`Give NAME=VALUE, with a name from ${RULE_NAMES.join(', ')}.`)
  return { ...rules, [name]: SWITCHES.get(value) ?? (/^\d+$/.test(value) ? Number(value) : value) }
}

export const switchFlag = (flag: string, help: string): Option => new Option(flag, help).default(false)

export const numberFlag = (flag: string, help: string): Option =>
  new Option(`${flag} <n>`, help).argParser(wholeNumber)

export const windFlag = (flag: string, help: string): Option =>
  new Option(`${flag} <wind>`, `${help}: E, S, W or N`).argParser(wind)

/** Given twice, the tiles add up, where the last would otherwise replace the first unnoticed. */
export const tilesFlag = (flag: string, help: string): Option =>
  new Option(`${flag} <tiles>`, help).argParser((text, earlier?: string) =>
    [earlier, text].filter((tiles) => tiles?.trim()).join(' + '),
  )

export const listFlag = (flag: string, help: string): Option =>
  new Option(`${flag} <list>`, help).argParser((text, earlier: string[] = []) => [
    ...earlier,
    ...text.split(/[\s,]+/).filter(Boolean),
  ])

export const ruleFlags = (): Option[] => [
  new Option('--preset <id>', 'the rules to start from (default: tenhou)').choices(PRESET_IDS),
  new Option('--variant <id>', "the game, if it is not the preset's").choices(VARIANT_IDS),
  new Option('--rule <name=value>', 'one option over the preset, as kiriage=on; repeatable').argParser(
    addRule,
  ),
]

export const winFlags = (): Option[] => [
  tilesFlag('--win', 'the winning tile').makeOptionMandatory(),
  switchFlag('--tsumo', 'won by self-draw, not on a discard'),
]

export const wildFlag = (): Option => tilesFlag('--wild', 'a kind whose concealed copies are any-tile jokers')

/** What a hand's analysis can depend on, apart from the seat. */
export const positionFlags = (): Option[] => [
  tilesFlag('--seen', 'tiles on show outside the hand'),
  wildFlag(),
  numberFlag('--dice', 'the sum of the dice, for {divisors} (default: 7)'),
  new Option('--pocchi-drawn-in-riichi', '{pocchi} stands for any tile'),
]
