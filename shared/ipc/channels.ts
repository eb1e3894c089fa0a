/** The preload imports only this file, and so stays tiny. */
export const CALL_CHANNEL = 'machi:call'
export const EVENT_CHANNEL = 'machi:event'
export const DROP_CHANNEL = 'machi:drop'

/** What the preload puts on `window.machi`. */
export interface Bridge {
  call: (name: string, input: unknown) => Promise<unknown>
  listen: (listener: (name: string, payload: unknown) => void) => void
  /** Hands over files that were dropped on the window. The page never learns their paths. */
  drop: (files: File[]) => Promise<unknown>
}
