import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { protocol, type ProtocolResponse } from 'electron'
import { APP_SCHEME, isOwnUrl } from './origin'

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

async function respond(folder: string, url: string): Promise<ProtocolResponse> {
  const { pathname } = new URL(url)
  const file = join(folder, pathname === '/' ? 'index.html' : pathname)
  const type = TYPES[extname(file)]
  const allowed = type && isOwnUrl(url) && file.startsWith(folder + sep)
  const data = allowed && (await readFile(file).catch(() => undefined))
  if (!data) return { statusCode: 404, data: Buffer.alloc(0) }
  return { data, headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } }
}

/** Serves the built renderer, and no other file. */
export function serveApp(folder: string): void {
  // Its successor, `protocol.handle`, loads all of Node's fetch before it serves the first page.
  protocol.registerBufferProtocol(APP_SCHEME, ({ url }, send) => void respond(folder, url).then(send))
}
