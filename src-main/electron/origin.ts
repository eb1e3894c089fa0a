/** Where the app's pages come from: its own protocol, or Vite's server under `npm run dev`. */
export const APP_SCHEME = 'app'
export const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined
export const HOME = new URL(DEV_SERVER ?? `${APP_SCHEME}://machi/`)

/** `origin` is "null" for every `app://` address, so protocol and host are compared. */
export function isOwnUrl(address: string): boolean {
  const url = URL.parse(address)
  const protocols = DEV_SERVER ? [HOME.protocol, 'ws:'] : [HOME.protocol]
  return url?.host === HOME.host && protocols.includes(url.protocol)
}
