import { expect, test } from 'vitest'
import { menuTemplate } from '@main/electron/menu-template'

const menusFor = (system) => menuTemplate({}, { isDev: false, ...system })
const entriesOf = (menus) => menus.flatMap(({ submenu = [] }) => submenu)
const menuWith = (menus, wanted) =>
  menus
    .filter(({ submenu }) => submenu?.some(({ role, label }) => (role ?? label) === wanted))
    .map(({ label }) => label)

test.each([
  [true, 'Machi', 'Machi'],
  [false, '&File', '&Help'],
])('Quit and About are where the system has them (macOS: %s)', (isMac, quit, about) => {
  const menus = menusFor({ isMac })
  expect([menuWith(menus, 'quit'), menuWith(menus, 'About Machi')]).toEqual([[quit], [about]])
})

test.each([true, false])('no two entries share a shortcut (macOS: %s)', (isMac) => {
  const shortcuts = entriesOf(menusFor({ isMac })).flatMap(({ accelerator }) => accelerator ?? [])
  expect(shortcuts).toEqual([...new Set(shortcuts)])
})

test('the developer tools are for development alone', () => {
  expect(menuWith(menusFor({ isDev: true }), 'toggleDevTools')).toEqual(['&View'])
  expect(menuWith(menusFor({ isDev: false }), 'toggleDevTools')).toEqual([])
})
