import { readFileSync } from 'node:fs'
import { create, type Font } from 'fontkit'
import subsetFont from 'subset-font'
import { inProject, readJson } from '../lib/project.mjs'

/** In order of preference. The Chinese fonts have the joker glyphs that Japanese lacks. */
const FONTS = ['noto-serif-jp', 'noto-serif-tc', 'noto-serif-sc']
export const WEIGHT = 700

/** Chinese characters, kana and their punctuation, and the "all" of a payment. */
const GLYPH = /[\p{Script=Han}\u3001-\u30ff∀]/gu

export const glyphsIn = (text: string): string[] => [...new Set(text.match(GLYPH))]

/** Whether a CSS `unicode-range`, such as `U+3041-3096,U+30fc`, takes in a code point. */
const inRange = (range: string, code: number): boolean =>
  range.split(',').some((span) => {
    const [first, last = first] = span.replace('U+', '').split('-')
    return parseInt(first!, 16) <= code && code <= parseInt(last!, 16)
  })

/** Each font comes in about a hundred files, with a range of characters in each. */
function slicesOf(font: string): { file: string; range: string }[] {
  const folder = ['node_modules', '@fontsource-variable', font]
  const ranges = readJson(inProject(...folder, 'unicode.json')) as Record<string, string>
  return Object.entries(ranges).map(([name, range]) => ({
    file: inProject(...folder, 'files', `${font}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`),
    range,
  }))
}

export interface Subset {
  glyphs: string[]
  woff2: Uint8Array
}

/** Small fonts that together draw the glyphs, and the glyphs that no font has. */
export async function subsetGlyphs(glyphs: string[]): Promise<{ subsets: Subset[]; missing: string[] }> {
  const subsets: Subset[] = []
  let missing = glyphs
  for (const { file, range } of FONTS.flatMap(slicesOf)) {
    const listed = missing.filter((glyph) => inRange(range, glyph.codePointAt(0)!))
    if (listed.length === 0) continue
    const source = readFileSync(file)
    // A range may list characters that its file lacks.
    const font = create(source) as Font
    const drawn = listed.filter((glyph) => font.hasGlyphForCodePoint(glyph.codePointAt(0)!))
    if (drawn.length === 0) continue
    const woff2 = await subsetFont(source, drawn.join(''), {
      targetFormat: 'woff2',
      variationAxes: { wght: WEIGHT },
    })
    subsets.push({ glyphs: drawn, woff2 })
    missing = missing.filter((glyph) => !drawn.includes(glyph))
  }
  return { subsets, missing }
}
