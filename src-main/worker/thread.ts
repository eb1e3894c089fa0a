/** The entry of a worker thread. A job that throws ends the thread, and its runner reports that. */
import { parentPort } from 'node:worker_threads'
import { runJob } from './jobs'
import type { FromWorker, ToWorker } from './messages'

const send = (message: FromWorker): void => parentPort!.postMessage(message)

parentPort!.on('message', ({ name, input }: ToWorker) => {
  send({ result: runJob(name, input, (progress) => send({ progress })) })
})
