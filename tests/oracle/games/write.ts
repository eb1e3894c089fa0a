/** Writes a game from `playGame` in each format. */
const SEATS = [0, 1, 2, 3]
const plain = (key: string) => key.replace('0', '5')
const kindOfKey = (key: string) => 9 * 'mpsz'.indexOf(key[1]) + Number(plain(key)[0]) - 1
const isRun = ({ tile, held }) => plain(tile) !== plain(held[0])

export function mjaiEvents({ names, rounds }) {
  const pai = (key) => (key[1] === 'z' ? 'ESWNPFC'[key[0] - 1] : key[0] === '0' ? `5${key[1]}r` : key)
  function eventsOf({ type, seat: actor, from, tile, held, tiles, drawn, riichi }) {
    if (type === 'draw') return { type: 'tsumo', actor, pai: pai(tile) }
    if (type === 'north') return { type: 'nukidora', actor, pai: 'N' }
    if (type === 'dora') return { type: 'dora', dora_marker: pai(tile) }
    if (type === 'concealed') return { type: 'ankan', actor, consumed: tiles.map(pai) }
    if (type === 'added')
      return { type: 'kakan', actor, pai: pai(tiles[3]), consumed: tiles.slice(0, 3).map(pai) }
    if (type === 'call') {
      const sort = held.length === 3 ? 'daiminkan' : isRun({ tile, held }) ? 'chi' : 'pon'
      return { type: sort, actor, target: from, pai: pai(tile), consumed: held.map(pai) }
    }
    return [
      ...(riichi ? [{ type: 'reach', actor }] : []),
      { type: 'dahai', actor, pai: pai(tile), tsumogiri: drawn },
    ]
  }
  const roundOf = ({ number, honba, sticks, scores, hands, dora, events, wins, draw }) => [
    {
      type: 'start_kyoku',
      bakaze: 'ESWN'[number >> 2],
      kyoku: (number % 4) + 1,
      honba,
      kyotaku: sticks,
      oya: number % 4,
      dora_marker: pai(dora[0]),
      scores,
      tehais: hands.map((hand) => hand.map(pai)),
    },
    ...events.flatMap(eventsOf),
    ...wins.map(({ seat, from, ura, changes }) => ({
      type: 'hora',
      actor: seat,
      target: from,
      deltas: changes,
      ura_markers: ura.map(pai),
    })),
    ...(draw ? [{ type: 'ryukyoku', deltas: draw.changes }] : []),
    { type: 'end_kyoku' },
  ]
  return [{ type: 'start_game', names }, ...rounds.flatMap(roundOf), { type: 'end_game' }]
}

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('')

export function tenhou6Log({ names, redFives, rounds }) {
  const code = (key) =>
    key[0] === '0' ? 51 + 'mps'.indexOf(key[1]) : 10 * ('mpsz'.indexOf(key[1]) + 1) + Number(key[0])
  function roundOf({ number, honba, sticks, scores, hands, dora, ura, events, wins, draw }) {
    const [takes, gives] = [SEATS.map(() => []), SEATS.map(() => [])]
    for (const { type, seat, from, tile, held, tiles, drawn, riichi } of events) {
      if (type === 'draw') takes[seat].push(code(tile))
      if (type === 'discard')
        gives[seat].push(riichi ? `r${drawn ? 60 : code(tile)}` : drawn ? 60 : code(tile))
      if (type === 'north') gives[seat].push('f44')
      if (type === 'concealed') gives[seat].push(`${tiles.slice(1).map(code).join('')}a${code(tiles[0])}`)
      if (type === 'added') {
        const triplet = takes[seat].find(
          (take) =>
            `${take}`.includes('p') &&
            `${take}`.match(/\d\d/g).every((each) => tiles.map(code).includes(+each)),
        )
        gives[seat].push(triplet.replace('p', `k${code(tiles[3])}`))
      }
      if (type === 'call') {
        const letter = held.length === 3 ? 'm' : isRun({ tile, held }) ? 'c' : 'p'
        const place = [undefined, held.length, 1, 0][(from + 4 - seat) % 4]
        takes[seat].push(
          held
            .map(code)
            .toSpliced(place, 0, letter + code(tile))
            .join(''),
        )
        if (held.length === 3) gives[seat].push(0)
      }
    }
    const result = draw
      ? draw.changes.some(Boolean)
        ? ['流局', draw.changes]
        : [draw.name]
      : ['和了', ...wins.flatMap(({ seat, from, changes }) => [changes, [seat, from, seat, '']])]
    const players = SEATS.flatMap((seat) => [hands[seat].map(code), takes[seat], gives[seat]])
    return [[number, honba, sticks], scores, dora.map(code), ura.map(code), ...players, result]
  }
  return {
    title: ['', ''],
    name: names,
    rule: { disp: redFives ? '般南喰赤' : '般南喰', aka: +redFives },
    log: rounds.map(roundOf),
  }
}

function packCall(seat, from, called, ids) {
  const side = (from + 4 - seat) % 4
  const sorted = ids.toSorted((a, b) => a - b)
  const [kind, at] = [sorted[0] >> 2, sorted.indexOf(called)]
  if (ids.length === 4) return (called << 8) | side
  if (sorted[1] >> 2 === kind)
    return ((kind * 3 + at) << 9) | ((6 - ids.reduce((sum, id) => sum + (id % 4), 0)) << 5) | 8 | side
  const copies = sorted.reduce((bits, id, index) => bits | ((id % 4) << (3 + 2 * index)), 0)
  return (((Math.floor(kind / 9) * 7 + (kind % 9)) * 3 + at) << 10) | copies | 4 | side
}

function mjlogRound({ number, honba, sticks, scores, hands, dora, ura, events, wins, draw }, redFives) {
  const used = new Set()
  function fresh(key) {
    const copies = key[0] === '0' ? [0] : redFives && key[0] === '5' && key[1] !== 'z' ? [1, 2, 3] : SEATS
    const id = copies.map((copy) => kindOfKey(key) * 4 + copy).find((each) => !used.has(each))
    used.add(id)
    return id
  }
  const holding = hands.map((hand) => hand.map((key) => ({ key, id: fresh(key) })))
  function take(seat, key, newest = false) {
    const at = holding[seat][newest ? 'findLastIndex' : 'findIndex']((each) => each.key === key)
    return holding[seat].splice(at, 1)[0].id
  }
  const [doraIds, uraIds] = [dora.map(fresh), ura.map(fresh)]
  const dealt = SEATS.map((seat) => `hai${seat}="${holding[seat].map(({ id }) => id)}"`).join(' ')
  const seed = [number, honba, sticks, 0, 0, doraIds[0]]
  const tags = [
    `<INIT seed="${seed}" ten="${scores.map((score) => score / 100)}" oya="${number % 4}" ${dealt}/>`,
  ]
  const triplets = {}
  let [lastId, turned] = [0, 1]

  for (const { type, seat, from, tile, held, tiles, drawn, riichi } of events) {
    let bits
    if (type === 'draw') {
      holding[seat].push({ key: tile, id: fresh(tile) })
      tags.push(`<${'TUVW'[seat]}${holding[seat].at(-1).id}/>`)
    } else if (type === 'discard') {
      if (riichi) tags.push(`<REACH who="${seat}" step="1"/>`)
      tags.push(`<${'DEFG'[seat]}${(lastId = take(seat, tile, drawn))}/>`)
      if (riichi) tags.push(`<REACH who="${seat}" step="2"/>`)
    } else if (type === 'dora') tags.push(`<DORA hai="${doraIds[turned++]}"/>`)
    else if (type === 'north') bits = (take(seat, '4z', true) << 8) | 0x20
    else if (type === 'call') {
      bits = packCall(seat, from, lastId, [lastId, ...held.map((key) => take(seat, key))])
      if (!isRun({ tile, held })) triplets[plain(tile)] = bits
    } else if (type === 'added') {
      take(seat, tiles[3])
      bits = triplets[plain(tiles[3])] ^ 0x18
    } else bits = tiles.map((key) => take(seat, key))[0] << 8
    if (bits !== undefined) tags.push(`<N who="${seat}" m="${bits}"/>`)
  }
  const sc = (changes) => SEATS.flatMap((seat) => [scores[seat] / 100, changes[seat] / 100])
  for (const win of wins) {
    const under = win.ura.length ? ` doraHaiUra="${uraIds}"` : ''
    tags.push(
      `<AGARI who="${win.seat}" fromWho="${win.from}" doraHai="${doraIds}"${under} sc="${sc(win.changes)}"/>`,
    )
  }
  if (draw) tags.push(`<RYUUKYOKU sc="${sc(draw.changes)}"/>`)
  return tags.join('')
}

export function toMjlog({ names, redFives, rounds }) {
  const players = names.map((name, seat) => `n${seat}="${encodeURIComponent(name)}"`).join(' ')
  const body = rounds.map((round) => mjlogRound(round, redFives)).join('')
  return `<mjloggm ver="2.3"><GO type="${(redFives ? 9 : 11) + (rounds[0]?.hands[3].length === 0 ? 16 : 0)}"/><UN ${players}/><TAIKYOKU oya="0"/>${body}</mjloggm>`
}

export const WRITERS = {
  mjlog: toMjlog,
  tenhou6: (game) => JSON.stringify(tenhou6Log(game)),
  mjai: (game) => jsonLines(mjaiEvents(game)),
}
