import type { MenuItemConstructorOptions as MenuEntry } from 'electron'
import { SCREENS, type ScreenName } from '@shared/app/screens'
import type { MenuCommand, Notify } from '@shared/ipc/shell'
import { isMessageId, say, t } from '@shared/text'
import type { Catalogue } from '@shared/text/message'

export interface MenuActions {
  notify: Notify
  openLog: () => void
  openDataFolder: () => void
}

type Role = NonNullable<MenuEntry['role']>

const LINE: MenuEntry = { type: 'separator' }

function roleItem(role: Role): MenuEntry {
  const id = `menu.roles.${role}`
  return { role, label: isMessageId(id) ? say({ id }) : undefined }
}

const roles = (...names: Role[]): MenuEntry[] => names.map(roleItem)

export function menuTemplate(actions: MenuActions, system: { isMac: boolean; isDev: boolean }): MenuEntry[] {
  const onMac = (...items: MenuEntry[]): MenuEntry[] => (system.isMac ? items : [])
  const elsewhere = (...items: MenuEntry[]): MenuEntry[] => (system.isMac ? [] : items)
  const entry = (label: string, name: MenuCommand, accelerator?: string): MenuEntry => ({
    label,
    accelerator,
    click: () => actions.notify('menu', name),
  })
  const command = (name: keyof Catalogue['menu']['commands'], accelerator?: string): MenuEntry =>
    entry(t(`menu.commands.${name}`), name, accelerator)
  const goTo = (screen: ScreenName, accelerator: string): MenuEntry =>
    entry(t(`screens.${screen}`), `/${screen}`, accelerator)
  const about = command('about')
  const settings = goTo('settings', 'CmdOrCtrl+,')

  return [
    ...onMac({
      label: 'Machi',
      submenu: [
        ...[about, LINE, settings, LINE, ...roles('services'), LINE],
        ...[...roles('hide', 'hideOthers', 'unhide'), LINE, ...roles('quit')],
      ],
    }),
    {
      label: t('menu.file'),
      submenu: [
        command('import-games', 'CmdOrCtrl+O'),
        command('import-folder', 'CmdOrCtrl+Shift+O'),
        command('open-set'),
        command('paste-question', 'CmdOrCtrl+Shift+V'),
        LINE,
        ...onMac(...roles('close')),
        ...elsewhere(settings, LINE, { role: 'quit', accelerator: 'Ctrl+Q' }),
      ],
    },
    {
      label: t('menu.edit'),
      submenu: [
        ...[...roles('undo', 'redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll'), LINE],
        command('copy-question', 'CmdOrCtrl+Shift+C'),
      ],
    },
    {
      label: t('menu.view'),
      submenu: [
        ...roles('zoomIn', 'zoomOut', 'resetZoom'),
        // On most keyboards the plus needs Shift, which nobody presses to zoom.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
        { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
        LINE,
        ...roles('togglefullscreen'),
        ...(system.isDev ? [LINE, ...roles('reload', 'toggleDevTools')] : []),
      ],
    },
    {
      label: t('menu.go'),
      submenu: SCREENS.map((screen, index) => goTo(screen, `CmdOrCtrl+${index + 1}`)),
    },
    ...onMac(...roles('windowMenu')),
    {
      label: t('menu.help'),
      role: 'help',
      submenu: [
        command('keys', system.isMac ? 'Cmd+/' : 'F1'),
        command('glossary', 'CmdOrCtrl+G'),
        LINE,
        { label: t('menu.openLog'), click: actions.openLog },
        { label: t('menu.openDataFolder'), click: actions.openDataFolder },
        ...elsewhere(LINE, about),
      ],
    },
  ]
}
