/** For notation that the app wrote itself. */
import type { Hand } from '@shared/hand'
import { parseHand, parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import type { Tile } from '@shared/tiles'

export const handIn = (text: string): Hand => unwrap(parseHand(text))

export const tilesIn = (text = ''): Tile[] => unwrap(parseTiles(text))
