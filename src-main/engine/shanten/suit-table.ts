/**
 * The distance of one suit from each goal (0-4 sets, with and without a pair), as a row of ten cells.
 * A cell packs the tiles missing above a 9-bit mask of the ranks that would lower that number.
 * Rows are worked out on first use and kept, so start-up waits for nothing.
 */
import { COPIES, HONOURS, type Counts } from '@shared/tiles'

export const ROW = 10
export const MASK_BITS = 9
export const RANK_MASK = (1 << MASK_BITS) - 1
const UNREACHABLE = 63 << MASK_BITS

/** The place in a row of the goal with this many sets and pairs. */
export const cellOf = (sets: number, pairs: number): number => sets * 2 + pairs

// The search walks up the ranks. Its state is a cell, with the sequences begun one and two ranks ago.
// Three equal sequences are the same tiles as three triplets, so at most two begin at a rank.
const STATES = 9 * ROW
const stateOf = (begun: number, ending: number, cell: number): number => (begun * 3 + ending) * ROW + cell

/** For each state, its moves as pairs of (next state, copies of this rank used). */
function listMoves(mostSequences: number): Uint8Array[] {
  return Array.from({ length: STATES }, (_, state) => {
    const [cell, ending, begun] = [state % ROW, Math.floor(state / ROW) % 3, Math.floor(state / (3 * ROW))]
    const moves: number[] = []
    for (let sequences = 0; sequences <= mostSequences; sequences++)
      for (let triplets = 0; triplets <= 1; triplets++)
        for (let pairs = 0; pairs <= 1 - (cell & 1); pairs++) {
          const next = cell + cellOf(sequences + triplets, pairs)
          const used = begun + ending + sequences + 3 * triplets + 2 * pairs
          if (next < ROW && used <= COPIES) moves.push(stateOf(sequences, begun, next), used)
        }
    return Uint8Array.from(moves)
  })
}
const MOVES = listMoves(2)
const MOVES_WITHOUT_SEQUENCES = listMoves(0)

let reached = new Uint16Array(STATES)
let following = new Uint16Array(STATES)

function searchRow(counts: Counts, caps: Counts, suit: number): Uint16Array {
  reached.fill(UNREACHABLE)[0] = 0
  for (let rank = 0; rank < (suit === HONOURS ? 7 : 9); rank++) {
    const held = counts[suit * 9 + rank]!
    const cap = caps[suit * 9 + rank]!
    const movesFrom = suit !== HONOURS && rank < 7 ? MOVES : MOVES_WITHOUT_SEQUENCES
    following.fill(UNREACHABLE)
    for (let state = 0; state < STATES; state++) {
      const before = reached[state]!
      if (before === UNREACHABLE) continue
      const moves = movesFrom[state]!
      for (let i = 0; i < moves.length; i += 2) {
        const next = moves[i]!
        const used = moves[i + 1]!
        if (used > cap) continue
        const cell = used > held ? (before + ((used - held) << MASK_BITS)) | (1 << rank) : before
        const gain = (following[next]! >> MASK_BITS) - (cell >> MASK_BITS)
        if (gain > 0) following[next] = cell
        else if (gain === 0) following[next]! |= cell
      }
    }
    ;[reached, following] = [following, reached]
  }
  return reached.subarray(0, ROW)
}

// Counts read as a number in base 5 index the rows. Honours follow the numbered suits.
const HONOUR_KEYS_START = 5 ** 9
/** The ways to hold up to 14 tiles of a numbered suit, and of honours. */
const MOST_ROWS = 405_350 + 43_130
const rowStarts = new Int32Array(HONOUR_KEYS_START + 5 ** 7)
const rows = new Uint16Array((MOST_ROWS + 1) * ROW)
let rowsEnd = ROW

// Suits whose caps are lowered by the player's own sets are too many to index, so only recent ones are kept.
const MOST_CAPPED_ROWS = 50_000
const cappedRows = new Map<number, Uint16Array>()

function cappedRow(counts: Counts, caps: Counts, suit: number, key: number): Uint16Array {
  let row = cappedRows.get(key)
  if (!row) {
    if (cappedRows.size >= MOST_CAPPED_ROWS) cappedRows.clear()
    row = searchRow(counts, caps, suit).slice()
    cappedRows.set(key, row)
  }
  return row
}

/** Writes the row of `suit` into `out`. No goal uses more copies of a kind than `caps` allows. */
export function readSuitRow(counts: Counts, caps: Counts, suit: number, out: Int32Array): void {
  const end = suit === HONOURS ? counts.length : suit * 9 + 9
  let key = 0
  let capKey = 0
  for (let kind = suit * 9; kind < end; kind++) {
    key = key * 5 + counts[kind]!
    capKey = capKey * 5 + COPIES - caps[kind]!
  }
  if (suit === HONOURS) key += HONOUR_KEYS_START
  if (capKey) return out.set(cappedRow(counts, caps, suit, capKey * rowStarts.length + key))

  let start = rowStarts[key]!
  if (!start) {
    start = rowStarts[key] = rowsEnd
    rows.set(searchRow(counts, caps, suit), start)
    rowsEnd += ROW
  }
  for (let cell = 0; cell < ROW; cell++) out[cell] = rows[start + cell]!
}
