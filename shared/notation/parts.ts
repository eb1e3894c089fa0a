/** Reads tokens into loose pieces and bracketed sets. */
import { meldOf, type Meld } from '../mahjong/hand'
import { isHonour, isRed, NORTH, rankOf, redFive, suitOf, type Tile } from '../mahjong/tiles'
import { fault, isFault, spanning, type Fault, type Span } from './source'
import { joinSuits, styleOf, type WrittenPiece, type DigitStyle } from './suits'
import type { Bracketed } from './symbols'
import type { Token, TokenOf } from './tokens'

export type WrittenPart = WrittenPiece | (Span & { meld: Meld }) | (Span & { norths: number })

type RedMark = TokenOf<'red'>
type Five = WrittenPiece & { piece: { tile: Tile } }

const isPlainFive = (placed: WrittenPiece): placed is Five =>
  'tile' in placed.piece &&
  rankOf(placed.piece.tile) === 5 &&
  !isHonour(placed.piece.tile) &&
  !isRed(placed.piece.tile)

function fivesFor(mark: RedMark, pieces: readonly WrittenPiece[]): Five[] {
  const around = pieces.find(({ from, to }) => from < mark.from && to > mark.to)
  const before = pieces.findLast(({ to }) => to <= mark.from)
  const after = pieces.find(({ from }) => from >= mark.to)
  const neighbours = around ? [around] : [before, after].filter((each) => each !== undefined)
  const touching = neighbours.filter(({ from, to }) => to === mark.from || from === mark.to)
  const fives = (touching.length ? touching : neighbours).filter(isPlainFive)
  // Between two fives, 赤 belongs to the one after it, as an adjective does.
  if (mark.script === 'kanji') return fives.slice(-1)
  return fives[0]?.piece.tile === fives[1]?.piece.tile ? fives.slice(0, 1) : fives
}

/** Turns the marked fives red. The mark may stand on either side of its five: `r5m`, `5rm`, `5mr`, `赤5m`. */
function applyRedMarks(marks: readonly RedMark[], pieces: readonly WrittenPiece[]): Fault | undefined {
  // A mark between two fives is clear once one of them has another mark, so it gets a second turn.
  const turns = [...marks, ...marks.toReversed()]
  const done = new Set<RedMark>()
  for (const [turn, mark] of turns.entries()) {
    if (done.has(mark)) continue
    const [five, other] = fivesFor(mark, pieces)
    if (!five) return fault(mark, 'noFive')
    if (!other) {
      five.piece = { tile: redFive(suitOf(five.piece.tile)) }
      done.add(mark)
    } else if (turn >= marks.length) return fault(mark, 'eitherFive')
  }
  return undefined
}

/** Reads tokens with no bracket among them. */
function readPieces(tokens: readonly Token[], style: DigitStyle): WrittenPiece[] | Fault {
  const runs: Token[][] = [[]]
  for (const token of tokens)
    if (token.type === 'break') runs.push([])
    else runs.at(-1)!.push(token)

  const pieces: WrittenPiece[] = []
  for (const run of runs) {
    const placed = joinSuits(run, style)
    if (isFault(placed)) return placed
    const marks = run.filter((token) => token.type === 'red')
    const unclear = applyRedMarks(marks, placed)
    if (unclear) return unclear
    pieces.push(...placed)
  }
  return pieces
}

function readSet(pieces: readonly WrittenPiece[], holds: Bracketed, span: Span): WrittenPart | Fault {
  const tiles = pieces.flatMap(({ piece }) => ('tile' in piece ? [piece.tile] : []))
  if (tiles.length < pieces.length) return fault(span, 'jokerInSet')
  if (holds === 'norths')
    return tiles.length && tiles.every((tile) => tile === NORTH)
      ? { norths: tiles.length, ...span }
      : fault(span, 'notNorths')
  const concealed = holds === 'concealed'
  const meld = meldOf(tiles, concealed)
  return meld ? { meld, ...span } : fault(span, concealed ? 'notAQuad' : 'notASet')
}

const CLOSING: Record<Bracketed, string> = { called: ']', concealed: ')', norths: '>' }

/** In the order typed. */
export function readParts(tokens: readonly Token[]): WrittenPart[] | Fault {
  const style = styleOf(tokens)
  const parts: WrittenPart[] = []
  let start = 0
  let open: (Span & { holds: Bracketed }) | undefined
  const unclosed = (bracket: NonNullable<typeof open>): Fault =>
    fault(bracket, 'unclosedSet', CLOSING[bracket.holds])

  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'open' && token.type !== 'close') continue
    if (open && (token.type === 'open' || token.holds !== open.holds)) return unclosed(open)
    if (!open && token.type === 'close') return fault(token, 'unopenedSet')
    const pieces = readPieces(tokens.slice(start, index), style)
    if (isFault(pieces)) return pieces
    if (open) {
      const set = readSet(pieces, open.holds, spanning(open, token))
      if (isFault(set)) return set
      parts.push(set)
    } else parts.push(...pieces)
    open = open ? undefined : token
    start = index + 1
  }
  if (open) return unclosed(open)
  const rest = readPieces(tokens.slice(start), style)
  return isFault(rest) ? rest : [...parts, ...rest]
}
