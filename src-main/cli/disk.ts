import type { Files } from '@main/requests/operation'
import { readLogFile } from '@main/files/log-file'

export const DISK: Files = { readLog: readLogFile }
