import { outlookOf, readOutlookRequest } from '@main/engine/outlook'
import { unwrap } from '@shared/result'

export const AIMS = ['tenpai', 'win', 'expectedPoints']

export const positionFor = (request) => unwrap(readOutlookRequest({ draws: 10, seat: 'S', ...request }))

export const rowsOf = (request, options?) => unwrap(outlookOf(positionFor(request), options)).discards

export const rowOf = (key, request) => rowsOf(request, { only: [key] })[0]
