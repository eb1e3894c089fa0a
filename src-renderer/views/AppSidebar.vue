<script setup lang="ts">
import {
  BookOpen,
  ChartLine,
  Library,
  ListChecks,
  Play,
  RotateCcw,
  Search,
  Settings,
  Sun,
  Target,
} from '@lucide/vue'
import { computed, type Component } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import { SCREENS, type ScreenName } from '@shared/app/screens'
import { t } from '@shared/text'

const ICONS: Record<ScreenName, Component> = {
  today: Sun,
  practice: Target,
  review: RotateCcw,
  analyse: Search,
  games: Library,
  progress: ChartLine,
  learn: BookOpen,
  settings: Settings,
}

const route = useRoute()
const router = useRouter()
const review = useReview()
const session = useSession()

const current = computed(() => {
  const path = route.path === '/session' ? session.home : route.path
  return SCREENS.find((screen) => path.startsWith(`/${screen}`))
})

window.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
  const screen = (ctrlKey || metaKey) && !altKey && SCREENS[Number(key) - 1]
  if (screen) void router.push(`/${screen}`)
})
</script>

<template>
  <div v-if="route.path === '/welcome'" />
  <nav v-else :aria-label="t('shell.screens')">
    <p class="logo"><span aria-hidden="true">待</span> {{ t('shell.name') }}</p>
    <RouterLink
      v-for="screen in SCREENS"
      :key="screen"
      :to="`/${screen}`"
      class="entry"
      :aria-current="screen === current ? 'page' : undefined"
    >
      <component :is="ICONS[screen]" />
      <span class="label">{{ t(`screens.${screen}`) }}</span>
      <span v-if="screen === 'review' && review.queue?.due" class="badge">{{ review.queue.due }}</span>
    </RouterLink>
    <RouterLink
      v-if="session.isOpen && route.path !== '/session'"
      to="/session"
      class="button primary resume"
    >
      <template v-if="session.isUnderWay"><Play /> {{ t('shell.resume') }}</template>
      <template v-else><ListChecks /> {{ t('shell.summary') }}</template>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  width: 176px;
  padding: 18px 12px;
  overflow: auto;
  background: var(--sidebar);
}

.logo {
  margin: 0 10px 16px;
  font: 700 23px/1.4 var(--serif);
}

.logo span {
  color: var(--accent);
}

.entry {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 9px 12px;
  border-radius: 9px;
  text-decoration: none;
  color: var(--muted);
}

.entry:hover {
  color: var(--text);
}

.entry[aria-current] {
  font-weight: 600;
  color: var(--text);
  background: light-dark(var(--card), var(--raised));
}

.badge {
  margin-left: auto;
  padding: 0 7px;
  border-radius: 99px;
  font-size: 12px;
  font-weight: 700;
  line-height: 20px;
  color: #221800;
  background: #e5b553;
}

.resume {
  margin-top: 14px;
}

@media (max-width: 700px) {
  nav {
    flex-flow: row wrap;
    width: auto;
    padding: 4px 8px;
  }

  .logo {
    display: none;
  }

  .entry {
    gap: 6px;
    padding: 5px 7px;
  }

  .entry:not([aria-current]) .label {
    position: absolute;
    clip-path: inset(50%);
  }

  .resume {
    min-height: 0;
    margin: 0 0 0 auto;
  }
}
</style>
