/** For notation that the app wrote itself. */
import type { Hand } from '@shared/hand'
import { parseHand, parseTiles } from '@shared/notation'
import type { PositionRequest } from '@shared/position'
import { unwrap } from '@shared/result'
import { kindOf, type Kind, type Tile } from '@shared/tiles'

export const handIn = (text: string): Hand => unwrap(parseHand(text))

export const wildIn = ({ wild }: PositionRequest): Kind | undefined => tilesIn(wild).map(kindOf)[0]

export const tilesIn = (text = ''): Tile[] => unwrap(parseTiles(text))
