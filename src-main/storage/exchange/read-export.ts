/** Reads an export piece by piece, however it has been spaced, ordered or encoded since it was written. */
import { fstatSync, readSync } from 'node:fs'
import { JSONParser, TokenizerError, TokenParserError, TokenType } from '@streamparser/json'
import { MAX_SET_MB } from '@shared/app/sets'
import { decoderFor } from '@shared/encoding'
import { refuse } from '@shared/result'
import { message, type MessageId, type ParamsFor } from '@shared/text/message'
import { withFile } from '../files'
import { COLLECTIONS, EXPORT_FORMAT, EXPORT_VERSION } from './collections'

const CHUNK_BYTES = 2 ** 18
/** The largest record is a problem set. */
const MOST_RECORD_MB = MAX_SET_MB + 4
const LISTS = Object.keys(COLLECTIONS)
const FIELDS = ['format', 'version', 'settings', ...LISTS]

export interface ExportVisitor {
  settings(settings: unknown): void
  record(place: { list: string; record: number }, record: unknown): void
}

export function refuseExport<Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): never {
  refuse('bad-file', 'badExport.refused', { why: message(id, ...params) })
}

function checkHeader(field: unknown, value: unknown): void {
  if (field === 'format' && value !== EXPORT_FORMAT) refuseExport('badExport.notAnExport')
  if (field !== 'version' || value === EXPORT_VERSION) return
  if (typeof value !== 'number' || value < EXPORT_VERSION) refuseExport('badExport.badVersion')
  refuseExport('badExport.newer', { version: value, newest: EXPORT_VERSION })
}

/** The parser passes over whatever is not on its paths, so the top level is watched for what would be lost. */
function watchFields(parser: JSONParser): string[] {
  const fields: string[] = []
  let depth = 0
  let atValue = false
  parser.onToken = ({ token, value }) => {
    if (depth === 0 && token !== TokenType.LEFT_BRACE) refuseExport('badExport.notAnExport')
    if (depth === 1) {
      if (atValue && LISTS.includes(fields.at(-1)!) && token !== TokenType.LEFT_BRACKET)
        refuseExport('badExport.notAList', { field: fields.at(-1)! })
      if (!atValue && token === TokenType.STRING) {
        const field = value as string
        if (!FIELDS.includes(field))
          refuseExport('badExport.strayField', { field: JSON.stringify(field.slice(0, 40)) })
        fields.push(field)
      }
      atValue = token === TokenType.COLON
    }
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--
  }
  return fields
}

function* textOf(descriptor: number, report: (fraction: number) => void): Generator<string> {
  const { size } = fstatSync(descriptor)
  const buffer = Buffer.alloc(CHUNK_BYTES)
  let decoder: TextDecoder | undefined
  for (let done = 0, read; (read = readSync(descriptor, buffer)) > 0; report((done += read) / size)) {
    if (!decoder && buffer.toString('latin1', 0, 6) === 'SQLite') refuseExport('badExport.backup')
    decoder ??= decoderFor(buffer, { fatal: true })
    yield decoder.decode(buffer.subarray(0, read), { stream: true })
  }
}

export function readExport(file: string, visitor: ExportVisitor, report: (fraction: number) => void): void {
  const paths = FIELDS.map((field) => (LISTS.includes(field) ? `$.${field}.*` : `$.${field}`))
  const parser = new JSONParser({ paths, keepStack: false })
  const fields = watchFields(parser)
  let unfinished = 0
  /** The last whole record, counted from 1. */
  let place = { list: '', record: 0 }
  parser.onValue = ({ key, value, stack }) => {
    unfinished = 0
    if (stack.length > 1) {
      place = { list: fields.at(-1)!, record: Number(key) + 1 }
      visitor.record(place, value)
    } else if (key === 'settings') visitor.settings(value)
    else checkHeader(key, value)
  }

  try {
    withFile(file, 'r', (descriptor) => {
      for (const text of textOf(descriptor, report)) {
        unfinished += text.length
        parser.write(text)
        if (unfinished > MOST_RECORD_MB * 2 ** 20)
          refuseExport('badExport.longRecord', { ...place, most: MOST_RECORD_MB })
      }
    })
  } catch (error) {
    if (error instanceof TokenizerError || error instanceof TokenParserError)
      refuseExport(fields.length ? 'badExport.notJson' : 'badExport.notAnExport', place)
    const isMisencoded = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
    if (isMisencoded) refuseExport('badExport.notText')
    throw error
  }
  if (!fields.length) refuseExport('badExport.notAnExport')
  if (!parser.isEnded) refuseExport('badExport.cutShort', place)
  const missing = FIELDS.find((field) => !fields.includes(field) && !COLLECTIONS[field]?.isOptional)
  if (missing) refuseExport('badExport.missingField', { field: missing })
}
