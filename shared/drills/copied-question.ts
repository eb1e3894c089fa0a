/** A question as text that players pass around: a line for people, then one of JSON that holds all of it. */
import { z } from 'zod'
import { fail, ok, type Result } from '../result'
import { message, type Message } from '../text/message'
import { questionKindSchema, specOf } from '.'
import { secretOf, withoutSecret, type Question } from './question'
import { levelSchema } from './spec'

export const MAX_COPIED_LENGTH = 100_000
const FORMAT = 1

/** Themes are left out, since they hint at the answer. */
export type CopiedQuestion = Omit<Question, 'themes' | 'authored'>

const START = /\{\s*"machi"\s*:/g
const envelopeSchema = z.object({
  machi: z.literal(FORMAT),
  kind: z.string(),
  level: z.unknown(),
  body: z.looseObject({}),
  sealed: z.string().optional(),
})

const DAMAGED = fail('bad-request', 'copiedQuestion.damaged')
const TOO_NEW = fail('bad-request', 'copiedQuestion.tooNew')

/** JSON in plain ASCII, without the marks that chat programs take for styling and drop. */
const plainJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[*_~`|]|[^ -~]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** The line for people. `summary` is the question in words. */
export const copiedHeading = ({ kind, level }: Omit<CopiedQuestion, 'body'>, summary: string): Message =>
  message('copiedQuestion.heading', {
    drill: message(`drills.${kind}.title`),
    level,
    summary: summary.trim().replaceAll('\n', '; '),
  })

export function formatQuestion({ kind, level, body }: CopiedQuestion, heading: string): string {
  const secret = secretOf(body)
  // In Base64, so that a glance at the text does not give the hidden tiles away.
  const sealed = secret === undefined ? undefined : btoa(plainJson(secret))
  return `${heading}\n${plainJson({ machi: FORMAT, kind, level, body: withoutSecret(body), sealed })}`
}

/** Undoes what mail and chat programs do to text: wrapped and quoted lines, curly quotes, invisible marks. */
const mended = (text: string): string =>
  text
    .replace(/[\r\n][\s>]*|[\u00ad\u200b-\u200f\ufeff]/g, '')
    .replace(/[“”„]/g, '"')
    .replaceAll('\u00a0', ' ')

/** The JSON object that the text starts with, whatever follows it. */
function leadingObject(text: string): unknown {
  let depth = 0
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.?)*"?|[{}]/g)) {
    if (token === '{') depth++
    if (token !== '}' || --depth > 0) continue
    try {
      return JSON.parse(text.slice(0, index + 1))
    } catch {
      break
    }
  }
  return undefined
}

function wholeBody({ body, sealed }: z.infer<typeof envelopeSchema>): unknown {
  try {
    return sealed === undefined ? body : { ...body, secret: JSON.parse(atob(sealed)) as unknown }
  } catch {
    return undefined
  }
}

/** Whether the text is meant as a question, sound or not. */
export const holdsQuestion = (text: string): boolean => mended(text).search(START) >= 0

/** Checks the question's shape. Whether it is legal is for the engine to say. */
export function parseQuestion(pasted: string): Result<CopiedQuestion> {
  if (pasted.length > MAX_COPIED_LENGTH) return fail('too-large', 'copiedQuestion.tooLong')
  const text = mended(pasted)
  const [start, another] = text.matchAll(START)
  if (!start) return fail('bad-request', 'copiedQuestion.none')
  if (another) return fail('bad-request', 'copiedQuestion.several')

  const json = leadingObject(text.slice(start.index))
  if (z.object({ machi: z.int().gt(FORMAT) }).safeParse(json).success) return TOO_NEW
  const envelope = envelopeSchema.safeParse(json).data
  if (!envelope) return DAMAGED
  const kind = questionKindSchema.safeParse(envelope.kind).data
  if (!kind) return TOO_NEW
  const level = levelSchema.safeParse(envelope.level).data
  const body = specOf(kind).question.safeParse(wholeBody(envelope)).data as CopiedQuestion['body'] | undefined
  return level && body ? ok({ kind, level, body }) : DAMAGED
}
