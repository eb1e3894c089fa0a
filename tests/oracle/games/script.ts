/** Short made-up rounds in the form that `playGame` gives, paid as the test says. */
import { NAMES } from './play'

const SEATS = [0, 1, 2, 3]
const keysIn = (text: string) =>
  [...text.matchAll(/(\d+)([mpsz])/g)].flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit))
/** Without the fives, of which one is red. */
const KINDS = keysIn('12346789m12346789p12346789s1234567z')

/**
 * A move is a seat, a sign and tiles: `+` draws, `-` discards, `=` does both, and `!` does both with riichi. `p` calls
 * the last discard with the tiles held, `k` adds to a triplet, `q` makes a concealed quad, and `d` turns an indicator.
 */
function eventsIn(moves: string) {
  const events = []
  for (const [digit, sign, ...rest] of moves.split(' ')) {
    const [seat, tiles, last] = [Number(digit), keysIn(rest.join('')), events.at(-1)]
    const [tile] = tiles
    if ('+=!'.includes(sign)) events.push({ type: 'draw', seat, tile })
    if ('-=!'.includes(sign))
      events.push({ type: 'discard', seat, tile, drawn: sign !== '-', riichi: sign === '!' })
    if (sign === 'p') events.push({ type: 'call', seat, from: last.seat, tile: last.tile, held: tiles })
    if (sign === 'k' || sign === 'q') events.push({ type: sign === 'k' ? 'added' : 'concealed', seat, tiles })
    if (sign === 'd') events.push({ type: 'dora', tile })
  }
  return events
}

/** `hands` is by seat, and the other seats get spare tiles. A win is `[seat, from, changes]`. */
export function scriptRound({ number = 0, hands, dora = '9s', ura = '', moves, wins = [] }) {
  const events = eventsIn(moves)
  const named = keysIn(`${Object.values(hands).join('')}${dora}${ura}${moves}`)
  const spare = [1, 2, 3, 4].flatMap((copy) =>
    KINDS.filter((kind) => copy + named.filter((key) => key === kind).length <= 4),
  )
  return {
    number,
    honba: 0,
    sticks: 0,
    scores: SEATS.map(() => 25_000),
    hands: SEATS.map((seat) => (hands[seat] ? keysIn(hands[seat]) : spare.splice(0, 13))),
    dora: [dora, ...events.filter(({ type }) => type === 'dora').map(({ tile }) => tile)],
    ura: keysIn(ura),
    events,
    wins: wins.map(([seat, from, changes]) => ({ seat, from, changes, ura: keysIn(ura) })),
    draw: wins.length ? undefined : { name: '流局', changes: [0, 0, 0, 0] },
  }
}

/** Seat 1 wins from seat 2 with pinfu and all simples: 2 han 30 fu, and two more for the indicator 7p. */
export function pinfuRound({ number = 0, dora = '9s', paid }) {
  const turns = [0, 1, 2, 3, 4].map((turn) => (number + turn) % 4)
  const lead = turns.slice(0, turns.indexOf(2, 1)).map((seat, turn) => `${seat}=${turn + 1}z`)
  return scriptRound({
    number,
    hands: { 1: '234678m34588p34s' },
    dora,
    moves: [...lead, '2=2s'].join(' '),
    wins: [[1, 2, [0, paid, -paid, 0]]],
  })
}

/** Seat 1 passes a sequence, breaks a set for nothing, and then throws into seat 0's riichi with safe tiles in hand. */
export const pushRound = () =>
  scriptRound({
    hands: { 0: '111999m123p23s44z', 1: '234678m34688p67s' },
    dora: '2z',
    moves: '0=8s 1+7z 1-3m 2=6z 3=6z 0!7z 1=4s',
    wins: [[0, 1, [5800, -4800, 0, 0]]],
  })

export const scriptGame = (...rounds) => ({ names: NAMES, redFives: true, rounds })
