declare module 'virtual:tile-faces' {
  /** By tile key (`1m`, `0p`, `7z`), the URL of a transparent 3:4 SVG of the face alone. White is blank. */
  const faces: Readonly<Record<string, string>>
  export default faces
}

/** Declares the bold serif family "Machi Glyphs". */
declare module 'virtual:glyph-font.css'
