import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { protocol } from 'electron'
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

/** Serves the built renderer, and no other file. */
export function serveApp(folder: string): void {
  protocol.handle(APP_SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const file = join(folder, pathname === '/' ? 'index.html' : pathname)
    const type = TYPES[extname(file)]
    const allowed = type && isOwnUrl(url) && file.startsWith(folder + sep)
    const body = allowed && (await readFile(file).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } })
  })
}
