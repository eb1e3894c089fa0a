import { readFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import { inProject } from '../lib/project.mjs'

const WINDOW_ICON_SIZE = 256

/** @param {number} size */
export const iconPng = (size) =>
  new Resvg(readFileSync(inProject('src-renderer', 'icon.svg')), {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  })
    .render()
    .asPng()

/**
 * Puts icon.png beside the main bundle, since a window takes no SVG.
 * @returns {import('vite').Plugin}
 */
export const windowIcon = () => ({
  name: 'machi:window-icon',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: iconPng(WINDOW_ICON_SIZE) })
  },
})
