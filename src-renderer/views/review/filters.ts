/** The ways to narrow the notebook: those on offer, and those in force. */
import { dateText } from '@renderer/composables/display'
import type { Day } from '@shared/app/days'
import { ITEM_STATUSES, SIZES, type NotebookQuery } from '@shared/app/review'
import { QUESTION_KINDS, specOf, type DrillKind } from '@shared/drills'
import { t, themeName } from '@shared/text'
import type { Catalogue } from '@shared/text/message'

const SPANS = [1, 7, 30]

/** A label, and what choosing it changes. */
export interface Filter {
  label: string
  change: Partial<NotebookQuery>
}

type Group = keyof Catalogue['notebook']['filter']['groups']

const sizeName = (size: (typeof SIZES)[number]): string =>
  t(size === 'none' ? 'notebook.filter.noMistake' : `verdicts.${size}`)

const themesOf = (kind: DrillKind): Filter[] =>
  specOf(kind).themes.map((theme) => ({
    label: t('review.flagged.theme', { drill: t(`drills.${kind}.title`), theme: themeName(kind, theme) }),
    change: { kind, theme },
  }))

/** Those that hold every typed word. There are too many themes to list, so they come by typing or with their drill. */
export function filtersOnOffer(query: NotebookQuery, today: Day, typed: string): [Group, Filter[]][] {
  const words = typed.toLowerCase().match(/\S+/g) ?? []
  const groups: Record<Group, Filter[]> = {
    theme: (words.length ? QUESTION_KINDS : query.kind ? [query.kind] : []).flatMap(themesOf),
    status: [
      { label: t('notebook.statuses.starred'), change: { starred: true } },
      ...ITEM_STATUSES.map((status) => ({ label: t(`notebook.statuses.${status}`), change: { status } })),
    ],
    size: [
      { label: t('notebook.filter.worstFirst'), change: { sort: 'cost' } },
      ...SIZES.map((size) => ({ label: sizeName(size), change: { size } })),
    ],
    date: [
      ...SPANS.map((days) => ({
        label: t('notebook.filter.days', { days }),
        change: { fromDay: today - days + 1, toDay: undefined },
      })),
      { label: t('notebook.filter.range'), change: { fromDay: today - SPANS.at(-1)! + 1, toDay: today } },
    ],
    drill: QUESTION_KINDS.map((kind) => ({
      label: t(`drills.${kind}.title`),
      change: { kind, theme: undefined },
    })),
  }
  const { theme, ...others } = groups
  const isTyped = ({ label }: Filter): boolean => words.every((word) => label.toLowerCase().includes(word))
  return (Object.entries(words.length ? { ...others, theme } : groups) as [Group, Filter[]][])
    .map(([group, filters]): [Group, Filter[]] => [group, filters.filter(isTyped)])
    .filter(([, filters]) => filters.length)
}

/** The change of each takes it off again. */
export function filtersInForce(query: NotebookQuery, today: Day): Filter[] {
  const { kind, theme, size, status, starred, fromDay, toDay, sort } = query
  const filters: Filter[] = []
  const add = (label: string, change: Filter['change']): number => filters.push({ label, change })
  if (kind) add(t(`drills.${kind}.title`), { kind: undefined, theme: undefined })
  if (kind && theme) add(themeName(kind, theme), { theme: undefined })
  if (starred) add(t('notebook.statuses.starred'), { starred: undefined })
  if (status) add(t(`notebook.statuses.${status}`), { status: undefined })
  if (size) add(sizeName(size), { size: undefined })
  if (fromDay !== undefined)
    add(
      toDay === undefined
        ? t('notebook.filter.days', { days: today - fromDay + 1 })
        : t('progress.dates', { from: dateText(fromDay), to: dateText(toDay) }),
      { fromDay: undefined, toDay: undefined },
    )
  if (sort === 'cost') add(t('notebook.filter.worstFirst'), { sort: 'newest' })
  return filters
}
