import type { z } from 'zod'
import type { Result } from '../result'

/** `input` is checked on every call. `output` is only a type, since the main process is trusted. */
interface Call {
  input: z.ZodType
  output: z.ZodType
}

export type CallTable = Record<string, Call>

export type HandlersOf<Calls extends CallTable> = {
  [Name in keyof Calls]: (
    input: z.infer<Calls[Name]['input']>,
  ) => Result<z.infer<Calls[Name]['output']>> | Promise<Result<z.infer<Calls[Name]['output']>>>
}
