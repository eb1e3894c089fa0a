import './no-eval'
import 'virtual:glyph-font.css'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { fail, causeOf } from '@shared/result'
import { t } from '@shared/text'
import MachiApp from './MachiApp.vue'
import { router } from './router'
import { useNotices } from './stores/notices'
import { useSettings } from './stores/settings'
import { useShell } from './stores/shell'

const app = createApp(MachiApp).use(createPinia()).use(router)

app.config.errorHandler = (error) => {
  // The error log gets only the console's text, which leaves out an Error's stack.
  console.error(error instanceof Error ? error.stack : error)
  useNotices().warn(fail('internal', 'shell.ownError', { error: causeOf(error) }).error)
}

// Text laid out before its font arrives makes the browser search the system's fonts, hundreds of times.
const fonts = Promise.allSettled(
  ['Inter', 'Machi Serif', 'Machi Glyphs'].map((font) => document.fonts.load(`1em '${font}'`, 'M待皇')),
)

// The first paint already has the player's theme, and the drill that the command line named.
void Promise.all([useSettings().load(), router.isReady()])
  .then(() => app.runWithContext(() => useShell().connect()))
  .finally(() => fonts)
  .finally(() => app.mount('#app'))

// The first plural loads the locale's data. That is done here while the main process works on its replies.
setTimeout(() => t('today.daysInARow', { days: 2 }))
