/** A few quiet sounds, made of sine waves. */
import { markOf, type AnswerMark } from '@shared/drills/help'
import type { Attempt } from '@shared/drills/question'

/** Each is its notes in hertz. A miss is one low note, which tells and does not scold. */
const SOUNDS = {
  right: [659, 880],
  neutral: [523],
  miss: [294],
  finish: [523, 659, 784],
  fanfare: [523, 659, 784, 1047, 1319],
}
export type Sound = keyof typeof SOUNDS

const BY_MARK: Record<AnswerMark, Sound> = {
  best: 'right',
  hint: 'right',
  shown: 'neutral',
  close: 'neutral',
  mistake: 'miss',
  blunder: 'miss',
}

export const soundOf = (attempt: Attempt): Sound => BY_MARK[markOf(attempt)]

const VOLUME = 0.06
const SECONDS = { apart: 0.085, rise: 0.008, note: 0.32 }

let context: AudioContext | undefined
let notesPlaying = 0

export function playSound(sound: Sound): void {
  const audio = (context ??= new AudioContext())
  void audio.resume()
  for (const [index, frequency] of SOUNDS[sound].entries()) {
    const start = audio.currentTime + index * SECONDS.apart
    const note = new OscillatorNode(audio, { frequency })
    const level = new GainNode(audio, { gain: 0 })
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + SECONDS.rise)
      .exponentialRampToValueAtTime(VOLUME / 500, start + SECONDS.note)
    note.connect(level).connect(audio.destination)
    note.start(start)
    note.stop(start + SECONDS.note)
    notesPlaying++
    // A running context keeps the sound card awake.
    note.onended = () => --notesPlaying || void audio.suspend()
  }
}
