import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pushRound, scriptGame } from '../../oracle/games/script'
import { toMjlog } from '../../oracle/games/write'
import { tempTree } from '../support/temp-tree'
import { machi } from './run'

const saved = () => join(tempTree({ log: toMjlog(scriptGame(pushRound())) }), 'log')

test('prints the key moments, and explains the deal-in', async () => {
  const { stdout, status } = await machi(['review', saved(), '--player', '2'])
  expect(status).toBe(0)
  expect(stdout).toMatch(/2 decisions cost about [\d,]+ points/)
  expect(stdout).toMatch(/Push: East 1, turn 2 · dealt in [\d,]+ · costs about/)
  expect(stdout).toContain('You held safer tiles: 7z')
})

test('gives them as JSON beside the decisions', async () => {
  const { stdout } = await machi(['review', saved(), '--player', '2', '--json'])
  const { decisions, moments } = JSON.parse(stdout)
  expect(moments.find(({ dealIn }) => dealIn)).toMatchObject({
    kind: 'push',
    played: '4s',
    best: '7z',
    loss: decisions.at(-1).loss,
    dealIn: { safer: expect.arrayContaining(['7z']) },
  })
})

test('asks for the player', async () => {
  expect(await machi(['review', saved()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--player'),
  })
})
