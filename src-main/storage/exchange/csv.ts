/** Writing cells that a spreadsheet shows as they are. */
import { stringify } from 'csv-stringify/sync'

/** Excel reads a file as UTF-8 only if it starts with this. */
export const BYTE_ORDER_MARK = '\ufeff'

/** Spreadsheets take text for a formula, number, date or truth value unless it begins with an ordinary word. */
const MAY_BE_MISREAD =
  /^(?!\p{L})|^(true|false)\s*$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu

export const asText = (text: unknown): unknown =>
  typeof text === 'string' && text && MAY_BE_MISREAD.test(text) ? `'${text}` : text

export const csvLine = (cells: unknown[]): string =>
  stringify([cells], { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/, escape_formulas: true })
