/** How the app and the benchmark both bundle the engine. V8 inlines a top-level `const`, but not a `var`. */
export const ENGINE_OUTPUT = { topLevelVar: false }
