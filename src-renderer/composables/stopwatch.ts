import { ref, type Ref } from 'vue'

const TICK_MS = 200

export interface Stopwatch {
  /** In milliseconds. It moves on a few times a second. */
  elapsed: Ref<number>
  start: () => void
  stop: () => void
  reset: () => void
}

export function createStopwatch(): Stopwatch {
  const elapsed = ref(0)
  let running: { since: number; before: number; timer: number } | undefined

  function tick(): void {
    if (running) elapsed.value = running.before + performance.now() - running.since
  }

  function stop(): void {
    tick()
    clearInterval(running?.timer)
    running = undefined
  }

  return {
    elapsed,
    stop,
    start() {
      running ??= {
        since: performance.now(),
        before: elapsed.value,
        timer: window.setInterval(tick, TICK_MS),
      }
    },
    reset() {
      stop()
      elapsed.value = 0
    },
  }
}
