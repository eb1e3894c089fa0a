/** The app's own files, and the one address that its pages come from. */
import { readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { protocol, type ProtocolResponse } from 'electron'

const beside = (path: string): string => join(import.meta.dirname, path)

/** What the build puts around the main bundle, which runs from out/main. */
export const BUILT = {
  icon: beside('icon.png'),
  licences: beside('../licences.txt'),
  preload: beside('../preload/index.cjs'),
  renderer: beside('../renderer'),
}

/** Where the app's pages come from: its own protocol, or Vite's server under `npm run dev`. */
const APP_SCHEME = 'app'
export const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined
export const HOME = new URL(DEV_SERVER ?? `${APP_SCHEME}://machi/`)

/** `origin` is "null" for every `app://` address, so protocol and host are compared. */
export function isOwnUrl(address: string): boolean {
  const url = URL.parse(address)
  const protocols = DEV_SERVER ? [HOME.protocol, 'ws:'] : [HOME.protocol]
  return url?.host === HOME.host && protocols.includes(url.protocol)
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: APP_SCHEME, privileges }])
}

/** The files are small, and an asynchronous read would wait for a busy thread at each of its four steps. */
function contentOf(file: string): Buffer | undefined {
  try {
    return readFileSync(file)
  } catch {
    return undefined
  }
}

function respond(folder: string, url: string): ProtocolResponse {
  const { pathname } = new URL(url)
  const file = join(folder, pathname === '/' ? 'index.html' : pathname)
  const type = TYPES[extname(file)]
  const allowed = type && isOwnUrl(url) && file.startsWith(folder + sep)
  const data = allowed && contentOf(file)
  if (!data) return { statusCode: 404, data: Buffer.of() }
  return { data, headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } }
}

/** Serves the built renderer, and no other file. */
export function serveApp(folder: string): void {
  // Its successor, `protocol.handle`, first loads Node's whole fetch library, which holds up the page.
  protocol.registerBufferProtocol(APP_SCHEME, ({ url }, reply) => reply(respond(folder, url)))
}
