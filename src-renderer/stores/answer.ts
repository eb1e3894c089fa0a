import { shallowRef, watch, type Ref } from 'vue'
import { call } from '@renderer/api'
import { useLatest } from '@renderer/composables/replies'
import type { InputOf, OutputOf } from '@shared/ipc'
import type { SCORING_CALLS } from '@shared/ipc/analyse'
import type { Result } from '@shared/result'

type Asked = keyof typeof SCORING_CALLS | 'analyse.coach'

/** The answer to the latest input, for as long as the component is shown. Undefined while there is no input. */
export function useAnswer<Name extends Asked>(
  name: Name,
  input: () => InputOf<Name> | undefined,
): Ref<Result<OutputOf<Name>> | undefined> {
  const answer = shallowRef<Result<OutputOf<Name>>>()
  const latest = useLatest()
  watch(
    input,
    async (request) => {
      const isLatest = latest.begin()
      const result = request && (await call<Asked>(name, request))
      if (isLatest()) answer.value = result as Result<OutputOf<Name>> | undefined
    },
    { immediate: true },
  )
  return answer
}
