<script setup lang="ts">
import { computed, onMounted, onUnmounted, provide, useTemplateRef, watch, watchEffect } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import AnswerChoices from '@renderer/components/session/AnswerChoices.vue'
import SubmitButton from '@renderer/components/session/SubmitButton.vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import { DRAFT } from '@renderer/composables/draft'
import { useShortcuts } from '@renderer/composables/keys'
import { headlineOf } from '@renderer/drills/authored'
import DrillFrame from '@renderer/drills/DrillFrame.vue'
import { drillViewOf } from '@renderer/drills/registry'
import { useQuestionText } from '@renderer/stores/question-text'
import { useSession } from '@renderer/stores/session'
import { useShell } from '@renderer/stores/shell'
import { countsAsRight, markOf } from '@shared/drills/help'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import AttemptActions from './AttemptActions.vue'
import ChainRecap from './ChainRecap.vue'
import MoreLikeThis from './MoreLikeThis.vue'
import SessionHeader from './SessionHeader.vue'
import StuckHelp from './StuckHelp.vue'

const session = useSession()
const shell = useShell()

provide(DRAFT, session.draft)
watchEffect(() => (session.isOnView = !shell.showsKeys && !shell.showsGlossary && !shell.about))
onUnmounted(() => (session.isOnView = false))

const asked = computed(() => ('asked' in session.phase ? session.phase.asked : undefined))
const attempt = computed(() => (session.phase.name === 'answered' ? session.phase.attempt : undefined))
const refused = computed(() => (session.phase.name === 'asking' ? session.phase.refused : undefined))
const view = computed(() => asked.value && drillViewOf(asked.value.kind))

/** A best answer within a chain moves on at once, and gets its verdict under the next question. */
const lastBest = computed(() => {
  const last = session.attempts.at(-1)
  const isShown = asked.value?.follows && !attempt.value && !session.run!.hidesFeedback
  return isShown && last && countsAsRight(last) ? last : undefined
})

const endsChain = computed(() => attempt.value && !session.continues)

const recapPlace = computed(() => (attempt.value?.verdict === 'best' ? 'lead' : 'more'))

const nextLabel = computed(() => {
  if (!session.isLast) return t('session.next')
  return t(session.returnsTo ? `session.more.back.${session.returnsTo}` : 'session.toSummary')
})

const announcement = computed(() => {
  const told = attempt.value ?? lastBest.value
  return (
    told &&
    t('session.announcement', {
      verdict: t(`verdicts.${markOf(told)}`),
      headline: headlineOf(told),
    })
  )
})

const root = useTemplateRef('root')

/** The focus and the scroll go to the top of each new question, and then to its verdict. */
function moveFocus(): void {
  const part = root.value?.querySelector<HTMLElement>(
    attempt.value ? '[data-part=verdict]' : '[data-part=question]',
  )
  if (!part) return
  // A question that is answered by typing has put the focus in its field.
  const isInField = !attempt.value && root.value!.querySelector('input:focus')
  if (!isInField) part.focus({ preventScroll: true })
  if (attempt.value) part.querySelector('h2')!.scrollIntoView({ block: 'nearest' })
  else part.closest('main')!.scrollTo(0, 0)
}

onMounted(moveFocus)
watch([() => asked.value?.id, () => attempt.value?.id], moveFocus, { flush: 'post' })
useQuestionText().offer(() => asked.value)
useShortcuts({ enter: session.advance }, () => !!attempt.value)

/** A clicked button keeps no focus, so that Enter still means "answer" or "next" afterwards. */
function leaveFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button, summary')) event.preventDefault()
}
</script>

<template>
  <div ref="root" class="play" @mousedown="leaveFocus">
    <SessionHeader />
    <DrillFrame
      v-if="asked && view"
      :key="asked.id"
      :kind="asked.kind"
      :question="asked.body"
      :outcome="attempt"
      :hint="session.hint"
      :by-author="asked.byAuthor"
      @answer="session.answer"
    >
      <template v-if="asked.choices" #controls>
        <AnswerChoices :choices="asked.choices" @answer="session.answer" />
      </template>
      <template #asking>
        <p v-if="lastBest" class="muted" data-testid="feedback" data-verdict="best">
          <SentenceText
            :of="message('session.lastAnswer', { headline: view.headline(lastBest, lastBest.body) })"
          >
            <template #verdict><VerdictLabel verdict="best" /></template>
          </SentenceText>
        </p>
      </template>
      <!-- The recap comes first, unless the last answer has more need of its explanation. -->
      <template v-if="endsChain" #[recapPlace]>
        <ChainRecap :index="session.chains.length - 1" />
      </template>
      <template v-if="attempt" #onward><MoreLikeThis :attempt /></template>
      <template #foot>
        <p v-if="session.settingsWait" class="muted small" role="status" data-testid="new-settings">
          {{ t(`session.newSettings.${session.settingsWait}`) }}
        </p>
        <p v-if="session.skipped.length" class="muted small" role="status">
          {{ t('session.skipped.note', { count: session.skipped.length }) }}
        </p>
        <FailureNotice v-if="refused?.failure.code === 'bad-answer'" :message="say(refused.failure)" />
        <FailureNotice v-else-if="refused" :message="t('session.notSaved', { failure: refused.failure })">
          <button class="button primary" @click="session.answer(refused.answer)">
            {{ t('controls.tryAgain') }}
          </button>
          <button class="button" @click="session.advance">{{ t('session.skip') }}</button>
        </FailureNotice>
        <template v-if="attempt">
          <p v-if="session.returnsTo && session.isLast" class="small" role="status">
            {{ t('session.more.result', { right: session.reward.right }) }}
          </p>
          <p v-else-if="attempt.help" class="muted small">{{ t(`stuck.notes.${attempt.help}`) }}</p>
          <AttemptActions :attempt />
          <SubmitButton @click="session.advance">{{ nextLabel }}</SubmitButton>
        </template>
        <StuckHelp v-else />
      </template>
    </DrillFrame>
    <div v-else class="felt empty">
      <FailureNotice v-if="session.phase.name === 'stuck'" :message="say(session.phase.failure)">
        <button class="button primary" @click="session.advance">{{ t('controls.tryAgain') }}</button>
        <button class="button" @click="session.finish">{{ t('session.giveUp') }}</button>
      </FailureNotice>
      <p v-else>{{ t('session.dealing') }}</p>
    </div>
    <p class="visually-hidden" role="status" data-testid="announcement">
      <!-- The key makes a verdict heard even when it has the words of the last. -->
      <span :key="session.attempts.length">{{ announcement }}</span>
    </p>
  </div>
</template>

<style scoped>
.play {
  --header: clamp(42px, 6.4vh, 64px);
  --frame-height: max(400px, 100vh - var(--header) - 14px);
  padding: 0 14px 14px;
}

header {
  min-height: var(--header);
}

.empty {
  align-content: center;
  height: var(--frame-height);
}
</style>
