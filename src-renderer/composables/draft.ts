/** An answer that is half given outlives its fields, so that a visit to another screen does not lose it. */
import { inject, provide, ref, type InjectionKey, type Ref } from 'vue'

/** The parts of the answer to one question, by name. */
export type Draft = Map<string, Ref<unknown>>

export const DRAFT: InjectionKey<() => Draft> = Symbol('draft')

/** Lets a question's felt and controls share one draft, also where no session provides it. */
export function provideDraft(): void {
  const own: Draft = new Map()
  provide(
    DRAFT,
    inject(DRAFT, () => own),
  )
}

export function useDraft<T>(name: string, initial: T): Ref<T> {
  const draft = inject(DRAFT)!()
  if (!draft.has(name)) draft.set(name, ref(initial))
  return draft.get(name) as Ref<T>
}
