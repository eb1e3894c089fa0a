<script setup lang="ts">
/** One set: the ways to play, share and change it, and its problems a page at a time. */
import '@renderer/styles/log-text.css'
import {
  ChevronLeft,
  ChevronRight,
  Copy,
  Dices,
  FileDown,
  Keyboard,
  Pencil,
  Play,
  Printer,
  Sheet,
  Trash2,
} from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import { useSession } from '@renderer/stores/session'
import { SETS_PATH, useSets } from '@renderer/stores/sets'
import { PROBLEMS_A_PAGE, type ProblemStatus } from '@shared/app/sets'
import { say, t } from '@shared/text'
import FreshDialog from './FreshDialog.vue'
import PrintDialog from './PrintDialog.vue'
import ProblemRow from './ProblemRow.vue'
import SetJob from './SetJob.vue'
import TypeInDialog from './TypeInDialog.vue'
import WordsDialog from './WordsDialog.vue'

const props = defineProps<{ id: string }>()

const session = useSession()
const sets = useSets()
const set = computed(() => (sets.shown?.ok ? sets.shown.value : undefined))
const dialog = ref<'words' | 'typed' | 'fresh' | 'print' | 'remove'>()
const shuffled = ref(false)
/** It outlasts its dialog, so that a stray Esc loses nothing. */
const typed = ref('')

const close = (): undefined => (dialog.value = undefined)
const play = (which: ProblemStatus[] | string): Promise<void> =>
  session.start({ source: 'set', id: props.id, which, shuffled: shuffled.value })

/** The first is the likeliest. */
const ways = computed(() => {
  const { all, new: unseen, missed } = set.value!.counts
  const offers: [boolean, string, ProblemStatus[]][] = [
    [unseen > 0, t(unseen === all ? 'sets.play.start' : 'sets.play.goOn'), ['new']],
    [missed > 0, t('sets.play.missed', { count: missed }), ['missed']],
    [unseen < all, t('sets.play.again'), ['new', 'solved', 'missed']],
  ]
  return offers.filter(([isOffered]) => isOffered).map(([, label, which]) => ({ label, which }))
})

watch(
  () => props.id,
  (id) => sets.show(id),
  { immediate: true },
)
</script>

<template>
  <div class="stack log-text">
    <header class="head">
      <RouterLink class="button quiet" :to="SETS_PATH" :aria-label="t('sets.all')" :title="t('sets.all')"
        ><ChevronLeft
      /></RouterLink>
      <h1>
        <bdi>{{ set?.title ?? t('sets.title') }}</bdi>
      </h1>
      <button
        v-if="set?.origin === 'own'"
        class="button quiet"
        :aria-label="t('sets.words.edit')"
        :title="t('sets.words.edit')"
        @click="dialog = 'words'"
      >
        <Pencil />
      </button>
      <button
        v-if="set && set.origin !== 'starter'"
        class="button quiet"
        :aria-label="t('sets.removal.label')"
        :title="t('sets.removal.label')"
        @click="dialog = 'remove'"
      >
        <Trash2 />
      </button>
    </header>
    <FailureNotice v-if="sets.shown && !sets.shown.ok" :message="say(sets.shown.error)" />
    <SetJob of="open" class="card" />
    <template v-if="set">
      <p v-if="set.description" class="muted description">
        <bdi>{{ set.description }}</bdi>
      </p>
      <section v-if="set.counts.all" class="card stack tight">
        <div class="row">
          <button
            v-for="({ label, which }, at) in ways"
            :key="label"
            class="button"
            :class="{ primary: !at }"
            @click="play(which)"
          >
            <Play v-if="!at" /> {{ label }}
          </button>
          <label class="row shuffle"
            ><ToggleSwitch v-model="shuffled" :label="t('sets.play.shuffled')" />
            {{ t('sets.play.shuffled') }}</label
          >
        </div>
        <div class="row">
          <progress class="bar" :value="set.counts.solved" :max="set.counts.all" aria-hidden="true" />
          <p class="small" data-testid="set-counts">{{ t('sets.counts', set.counts) }}</p>
        </div>
      </section>
      <div class="row tools">
        <template v-if="set.origin === 'own'">
          <button class="button" @click="dialog = 'typed'">
            <Keyboard /> {{ t('setEditor.typed.title') }}
          </button>
          <button class="button" @click="dialog = 'fresh'"><Dices /> {{ t('setEditor.fresh.title') }}</button>
        </template>
        <button v-else class="button" @click="sets.copy(id)"><Copy /> {{ t('sets.copy') }}</button>
        <template v-if="set.counts.all">
          <button class="button" @click="sets.save(id, 'set')"><FileDown /> {{ t('sets.share') }}</button>
          <button class="button" @click="dialog = 'print'"><Printer /> {{ t('sets.print') }}</button>
        </template>
        <button v-if="set.counts.new < set.counts.all" class="button" @click="sets.save(id, 'csv')">
          <Sheet /> {{ t('sets.results') }}
        </button>
      </div>
      <div v-if="!set.counts.all" class="card empty">
        <h2>{{ t('sets.counts', set.counts) }}</h2>
        <p v-if="set.origin === 'own'" class="muted">{{ t('sets.empty') }}</p>
      </div>
      <div v-if="set.counts.all > PROBLEMS_A_PAGE" class="row">
        <button
          class="button quiet"
          :aria-label="t('sets.pages.earlier')"
          :disabled="!sets.page"
          @click="sets.show(id, sets.page - 1)"
        >
          <ChevronLeft />
        </button>
        <p role="status">
          {{
            t('sets.pages.range', {
              from: set.problems[0]!.number,
              to: set.problems.at(-1)!.number,
              all: set.counts.all,
            })
          }}
        </p>
        <button
          class="button quiet"
          :aria-label="t('sets.pages.later')"
          :disabled="set.problems.at(-1)!.number === set.counts.all"
          @click="sets.show(id, sets.page + 1)"
        >
          <ChevronRight />
        </button>
      </div>
      <ol v-if="set.counts.all" class="stack tight">
        <ProblemRow
          v-for="problem in set.problems"
          :key="problem.id"
          :set
          :problem
          @play="play(problem.id)"
        />
      </ol>
      <WordsDialog v-if="dialog === 'words'" :set @close="close" />
      <TypeInDialog v-if="dialog === 'typed'" :id v-model="typed" @close="close" />
      <FreshDialog v-if="dialog === 'fresh'" :id @close="close" />
      <PrintDialog v-if="dialog === 'print'" :set @close="close" />
      <ModalDialog
        :model-value="dialog === 'remove'"
        :title="t('sets.removal.title')"
        @update:model-value="close"
      >
        <p>{{ t('sets.removal.caution') }}</p>
        <div class="row">
          <button class="button primary" @click="sets.remove(id)">{{ t('controls.remove') }}</button>
          <button class="button" @click="close">{{ t('sets.removal.keep') }}</button>
        </div>
      </ModalDialog>
    </template>
  </div>
</template>

<style scoped>
.head {
  display: flex;
  align-items: center;
  gap: 12px;
}

h1 {
  flex: 1;
}

h1,
.description {
  overflow-wrap: anywhere;
}

.description {
  white-space: pre-line;
}

.shuffle {
  margin-left: auto;
}

progress {
  flex: 1;
}

.tools {
  gap: 8px;
}

ol {
  padding: 0;
}
</style>
