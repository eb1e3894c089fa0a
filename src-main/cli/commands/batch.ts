import { pipeline } from 'node:stream/promises'
import { answerRequest, type Answer } from '@main/requests'
import { messageOf } from '@shared/result'
import { readLines, type Line } from '../lines'
import type { Terminal } from '../terminal'

function answerLine({ number, text }: Line): Answer {
  if (text === null) return { error: { code: 'too-large', message: `Line ${number} is longer than 1 MB.` } }
  let request: unknown
  try {
    // Trimming also removes the byte-order marks that joined files leave at the start of a line.
    request = JSON.parse(text.trim())
  } catch (error) {
    return { error: { code: 'bad-request', message: `Line ${number} is not JSON: ${messageOf(error)}.` } }
  }
  return answerRequest(request)
}

async function* answerLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  for await (const line of readLines(input))
    if (line.text?.trim() !== '') yield `${JSON.stringify(answerLine(line))}\n`
}

export const runBatch = ({ stdin, stdout }: Pick<Terminal, 'stdin' | 'stdout'>): Promise<void> =>
  pipeline(stdin, answerLines, stdout, { end: false })
