import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL, type Bridge } from '@shared/ipc/channels'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  // A file that the page made itself has no path.
  drop: (files) =>
    ipcRenderer.invoke(DROP_CHANNEL, files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  listen(listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_event, name: string, payload: unknown) => listener(name, payload))
  },
}

contextBridge.exposeInMainWorld('machi', bridge)
