import { expect, test } from 'vitest'
import { differingOptions, PRESET_IDS, PRESETS, resolveRules, ruleChoiceSchema } from '@shared/mahjong/rules'

test.each([
  ['redFives', true, ['tenhou', 'mahjong-soul', 'm-league', 'tenhou-three', 'mahjong-soul-three']],
  ['openTanyao', false, []],
  ['kiriage', true, ['m-league', 'ema-2025', 'wrc-2025']],
  ['countedYakuman', true, ['tenhou', 'mahjong-soul', 'wrc-2025', 'tenhou-three', 'mahjong-soul-three']],
  ['doubleYakuman', true, ['mahjong-soul', 'mahjong-soul-three']],
  ['stackYakuman', false, ['ema-2025', 'ema-2016']],
  ['doubleWindFu', 2, ['m-league', 'ema-2025', 'wrc-2025']],
  ['renhou', true, ['ema-2025', 'ema-2016', 'wrc-2025']],
  ['jokerFifthCopy', false, []],
])('%s is %s in %j', (option, value, presets) =>
  expect(PRESET_IDS.filter((preset) => resolveRules({ preset })[option] === value)).toEqual(presets),
)

test('the default is Tenhou', () => expect(resolveRules()).toEqual(PRESETS.tenhou))

test('an option overrides its preset, and an undefined one does not', () =>
  expect(resolveRules({ preset: 'm-league', kiriage: false, redFives: undefined })).toEqual({
    ...PRESETS['m-league'],
    kiriage: false,
  }))

test('ippatsu, ura dora and quad dora are named only when they are off', () => {
  const on = { ippatsu: true, uraDora: true, quadDora: true }
  expect(JSON.stringify(resolveRules(on))).toBe(JSON.stringify(PRESETS.tenhou))
  expect(resolveRules({ ...on, uraDora: false })).toStrictEqual({ ...PRESETS.tenhou, uraDora: false })
  expect(differingOptions(PRESETS.tenhou, { ...PRESETS.tenhou, ...on, uraDora: false })).toEqual(['uraDora'])
})

test.each([{ preset: 'mine' }, { kiriagi: true }, { doubleWindFu: 3 }])('%j is refused', (choice) =>
  expect(ruleChoiceSchema.safeParse(choice).success).toBe(false),
)
