import { join } from 'node:path'
import { expect, test } from 'vitest'
import { placeWindow, readWindowState, writeWindowState } from '@main/electron/window-state'
import { tempTree } from '../support/temp-tree'

const box = (x, y, width, height) => ({ x, y, width, height })
const PRIMARY = box(0, 30, 1920, 1050)
const LEFT = box(-1280, 0, 1280, 720)

test.each([
  ['the first run', undefined, box(340, 145, 1240, 820)],
  ['a place on the second monitor', box(-1200, 20, 1000, 650), box(-1200, 20, 1000, 650)],
  ['a monitor that is gone', box(2500, 100, 1000, 650), box(460, 230, 1000, 650)],
  ['a corner barely on view', box(1910, 1070, 1000, 650), box(920, 430, 1000, 650)],
  ['a place mostly on the second monitor', box(-900, 40, 1000, 650), box(-1000, 40, 1000, 650)],
  ['a monitor that has shrunk', box(0, 0, 3800, 2100), PRIMARY],
  ['a size below the least', box(50, 50, 10, 10), box(50, 50, 900, 600)],
])('%s', (_, saved, placed) => {
  expect(placeWindow(saved, PRIMARY, [LEFT, PRIMARY])).toEqual(placed)
})

test('on a monitor smaller than the least size, the title bar is on view', () => {
  const tiny = box(0, 0, 800, 480)
  expect(placeWindow(undefined, tiny, [tiny])).toEqual(box(0, 0, 900, 600))
})

test.each([
  '',
  'null',
  '{"bounds":',
  '{"bounds":{"x":1e99,"y":0,"width":900,"height":600},"maximised":false}',
])('the damaged file %j is passed over, and replaced', (text) => {
  const file = join(tempTree({ 'window.json': text }), 'window.json')
  expect(readWindowState(file)).toBeUndefined()
  writeWindowState(file, { bounds: LEFT, maximised: true })
  expect(readWindowState(file)).toEqual({ bounds: LEFT, maximised: true })
})
