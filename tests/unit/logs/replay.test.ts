import { expect, test } from 'vitest'
import { readLog } from '@main/logs/read'
import { stepsOf } from '@main/logs/steps'
import { worded } from '@shared/text'
import { dealing, playGame } from '../../oracle/games/play'
import { WRITERS } from '../../oracle/games/write'
import { firstGame } from '../support/logs'

/** Each seed was found to hold something rare. */
const seeded = (seed) =>
  playGame(seed, { rounds: 4, redFives: seed % 4 > 0, calls: [0.03, 0.1, 0.3][seed % 3] })
const rigged = (tiles) => playGame(0, { rounds: 1, calls: 0, rig: dealing(tiles) })

function sightsIn({ game, endings }) {
  const quads = game.rounds.flatMap(({ moves }) => moves).filter(({ held }) => held?.length === 3)
  return [
    ...endings.flatMap(({ draw, wins }) => [
      draw,
      wins.length === 2 && 'two-wins',
      ...wins.flatMap(({ request }) => request.flags),
    ]),
    quads.length && 'called-quad',
  ]
}

test.each([
  ['exhausted', seeded(0)],
  ['ippatsu', seeded(1)],
  ['called-quad', seeded(2)],
  ['last-tile', seeded(5)],
  ['four-riichi', seeded(6)],
  ['robbing-kan', seeded(8)],
  ['double-riichi', seeded(10)],
  ['four-quads', seeded(23)],
  ['nine-terminals', seeded(25)],
  ['two-wins', seeded(54)],
  ['after-kan', seeded(66)],
  ['four-winds', seeded(164)],
  ['first-turn', rigged('123789m123789p1s 22446688m22446p 22446688s22334z 337m33778p33778s 1s')],
])('agrees with the referee on a game with %s, in every format', (sight, game) => {
  for (const write of Object.values(WRITERS)) {
    const read = firstGame(write(game))
    expect(sightsIn(read)).toContain(sight)
    expect(read.game.houseRules).toEqual({})
    for (const [at, { wins, scores, recorded }] of read.endings.entries()) {
      const round = game.rounds[at]
      expect(wins.map(({ score }) => [score.payout.points, score.total])).toEqual(
        round.wins.map(({ points, changes, seat }) => [points, changes[seat]]),
      )
      expect(recorded).toBeNull()
      if (game.rounds[at + 1]) expect(scores).toEqual(game.rounds[at + 1].scores)
    }
  }
})

const HANDS = ['123456789m1234p', '111222333s4447z', '56789p456789s12z', '123m56789p11355z']
const pais = (text) =>
  [...text.matchAll(/(\d+)(.)/g)].flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit))

/** A round of mjai from moves such as `0+1z` (a draw), `0-1z` (a discard) and `0!1z` (riichi). */
function scripted(...moves) {
  const events = moves.flatMap((move) => {
    if (typeof move !== 'string') return move
    return move
      .split(' ')
      .flatMap(([actor, sign, ...tile]) => [
        ...(sign === '!' ? [{ type: 'reach', actor: +actor }] : []),
        { type: sign === '+' ? 'tsumo' : 'dahai', actor: +actor, pai: tile.join('') },
      ])
  })
  const start = {
    type: 'start_kyoku',
    bakaze: 'S',
    kyoku: 1,
    honba: 2,
    oya: 0,
    dora_marker: '9s',
    tehais: HANDS.map(pais),
  }
  return JSON.stringify([start, ...events, ...(events.at(-1).type === 'hora' ? [] : [{ type: 'ryukyoku' }])])
}
const call = (actor, target, pai, held) => ({ type: 'pon', actor, target, pai, consumed: pais(held) })
const win = (actor, target) => ({ type: 'hora', actor, target })
const LAP = '1+6z 1-6z 2+6z 2-6z 3+6z 3-6z'

test.each([
  [['1+1z'], 'turn 1: Player 2 draws out of turn'],
  [['0+1z 1-7z'], 'turn 1: Player 2 discards out of turn'],
  [[`0+2z 0-2z ${LAP} 0+2z 0-5s`], 'turn 2: Player 1 discards 5s, but holds no 5s'],
  [['0+1s 0-1s 1+1s'], 'turn 1: Player 2 draws a fifth 1s'],
  [
    ['0+2z 0-4p', call(2, 0, '4p', '56p')],
    'turn 1: Player 3 calls 456p from a player who is not on the left',
  ],
  [
    ['0+2z 0-2z', call(3, 0, '1z', '11z')],
    'turn 1: Player 4 calls 111z, but 1z was not just discarded by Player 1',
  ],
  [['0+2z 0-2z', call(3, 0, '2z', '13z')], 'turn 1: Player 4 calls 123z, which is not a set'],
  [
    ['0+2z', { type: 'ankan', actor: 0, consumed: pais('1111m') }],
    'turn 1: Player 1 makes a quad of 1m, but has only 1',
  ],
  [['0+2z 0!5m'], 'turn 1: Player 1 declares riichi with a hand that is not ready'],
  [[`0+2z 0!2z ${LAP} 0+2z 0-1m`], 'turn 2: Player 1 is in riichi, but discards 1m from the hand'],
  [['0+2z', win(0, 0)], 'turn 1: Player 1 wins on 2z, which is impossible'],
  [['0+2z', win(1, 0)], 'turn 1: Player 2 wins on a tile that was not just discarded'],
  [['0+1p 0-1p 1+4p 1-4p', win(0, 1)], 'turn 2: Player 1 wins on 4p while in furiten'],
  [
    ['0+2z 0-2z'],
    'turn 2: the round ends in a draw, although it is the turn of Player 1 and 69 tiles are left',
  ],
])('reports %j', (moves, message) => {
  expect(worded(readLog(scripted(...moves)).error)).toEqual({
    code: 'bad-log',
    message: expect.stringContaining(`South 1, 2 honba, ${message}`),
  })
})

test('reads a room that allows swap calling, and works out its payments where the log has none', () => {
  const swap = ['0+4z 0-4z', call(1, 0, '4z', '44z'), '1-4z 2+1p 2-1p', win(0, 2)]
  const { endings } = firstGame(scripted(...swap))
  // A closed straight of 2 han 40 fu for the dealer, and two honba.
  expect(endings[0].changes).toEqual([4500, 0, -4500, 0])
  expect(endings[0].scores).toEqual([29_500, 25_000, 20_500, 25_000])
})

test('gives the final scores, unless the log is cut short', () => {
  const game = seeded(1)
  const xml = WRITERS.mjlog(game)
  expect(firstGame(xml).final.reduce((sum, score) => sum + score)).toBe(100_000)
  expect(firstGame(xml.slice(0, -200)).final).toBeNull()
})

test('knows three wins on one tile as a draw', () => {
  const start = JSON.parse(scripted('0+7z 0-7z'))
  start[0].tehais = ['19m19p19s1234566z', '234678m234678p7z', '234678m234678s7z', '234678p234678s7z'].map(
    pais,
  )
  expect(firstGame(JSON.stringify(start)).endings[0].draw).toBe('three-wins')
})

test('finds the order in which a call passes over the first copy of its tile', () => {
  // The dealer discards 1z twice. The third player is skipped in between, and calls only the second.
  const dealt = (...codes) => [...codes, 11, 12, 13, 21, 22, 23, 31, 32, 33]
  const log = [
    [4, 0, 0],
    [25000, 25000, 25000, 25000],
    [19],
    [],
    dealt(41, 41, 18, 18),
    [47, 47],
    [41, 41],
    dealt(42, 43, 44, 44),
    [46],
    [42],
    dealt(41, 41, 15, 27),
    ['41p4141'],
    [27],
    dealt(42, 42, 28, 27),
    ['42p4242'],
    [28],
    ['和了', [0, 0, 0, 0], [3, 2, 3]],
  ]
  const { game } = firstGame(JSON.stringify({ log: [log] }))
  expect(game.rounds[0].moves.filter(({ type }) => type === 'call').map(({ seat }) => seat)).toEqual([3, 2])
})

test("shows an open quad's indicator only after the discard, and a concealed one's at once", () => {
  const { game } = firstGame(WRITERS.mjlog(seeded(3)))
  const seen = new Set()
  for (const round of game.rounds)
    for (const [at, move] of round.moves.entries()) {
      if (move.type !== 'quad' || round.moves[at + 2]?.type !== 'discard') continue
      const steps = stepsOf(game, round, move.seat)
      const { seats, indicators } = steps.find((step) => step.move === at + 2)
      const quads = seats.flatMap(({ hand }) => hand.melds).filter(({ shape }) => shape === 'quad')
      const { concealed } = quads.find(({ tiles }) => tiles.includes(move.kind))
      seen.add(concealed)
      expect(indicators).toHaveLength(quads.length + Number(concealed))
    }
  expect(seen.size).toBe(2)
})

test('a called set shows its called tile, and the side that it came from', () => {
  const { game } = firstGame(WRITERS.mjlog(playGame(3, { rounds: 8, calls: 0.6 })))
  const sides = new Set()
  for (const round of game.rounds) {
    const { seats } = stepsOf(game, round, 0).at(-1)
    for (const [seat, { hand }] of seats.entries()) {
      const taken = hand.melds.filter(({ concealed }) => !concealed).map((meld) => meld.taken)
      const calls = round.moves.filter((move) => move.type === 'call' && move.seat === seat)
      const sideOf = (from) => ({ 1: 'right', 2: 'across', 3: 'left' })[(from + 4 - seat) % 4]
      expect(taken).toEqual(calls.map(({ tile, from }) => ({ tile, from: sideOf(from) })))
      for (const { from } of taken) sides.add(from)
    }
  }
  expect(sides.size).toBe(3)
})
