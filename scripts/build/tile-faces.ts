import type { Plugin } from 'vite'
import { generatedPath, writeGenerated } from './generated.ts'

const MODULE = 'virtual:tile-faces'
const RESOLVED = `\0${MODULE}`

const SUITS = { m: 'Man', p: 'Pin', s: 'Sou' } as const
const RANKS = ['5Dora', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const
const HONOURS = ['Ton', 'Nan', 'Shaa', 'Pei', 'Haku', 'Hatsu', 'Chun'] as const

/** Each tile key with the name of its component in riichi-mahjong-tiles. */
const FACES = [
  ...(['m', 'p', 's'] as const).flatMap((suit) =>
    RANKS.map((name, rank) => [`${rank}${suit}`, `Regular${SUITS[suit]}${name}`] as const),
  ),
  ...HONOURS.map((name, index) => [`${index + 1}z`, `Regular${name}`] as const),
]

/** The SVG text of every face, by tile key. White is blank, as on a Japanese set. */
export async function renderFaces(): Promise<Map<string, string>> {
  const [art, { createElement }, { renderToStaticMarkup }, { optimize }] = await Promise.all([
    import('riichi-mahjong-tiles'),
    import('react'),
    import('react-dom/server'),
    import('svgo'),
  ])
  return new Map(
    FACES.map(([key, name]) => {
      const markup = renderToStaticMarkup(createElement(art[name]))
      // Styles become attributes, so that a face also draws under a policy that forbids inline styles.
      const { data } = optimize(markup, { plugins: ['convertStyleToAttrs', 'preset-default'] })
      return [key, data]
    }),
  )
}

/** Provides `virtual:tile-faces`. The art comes as React components, and React stays out of the app. */
export function tileFaces(): Plugin {
  return {
    name: 'machi:tile-faces',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined
      const faces = await renderFaces()
      const imports = [...faces].map(([key, svg]) => {
        const file = generatedPath('tiles', `${key}.svg`)
        writeGenerated(file, svg)
        return `import face${key} from ${JSON.stringify(`${file}?no-inline`)}`
      })
      const entries = [...faces.keys()].map((key) => `'${key}': face${key}`)
      return `${imports.join('\n')}\nexport default { ${entries.join(', ')} }`
    },
  }
}
