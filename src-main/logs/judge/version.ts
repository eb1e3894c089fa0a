// Apart from the judge, so that the main thread can read it without loading the engine.

/** Raise it whenever judging, the outlook or the shape of a review changes: saved reviews are then made again. */
export const JUDGE_VERSION = 2
