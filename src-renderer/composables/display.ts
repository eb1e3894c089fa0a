/** How things are shown: the player's choices, and the form of figures and dates. */
import { reactive, type InjectionKey } from 'vue'
import { dateOf, type Day } from '@shared/app/days'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { followWording, t } from '@shared/text'

/** The settings that change how any component is drawn. The settings store keeps them current. */
export const display = reactive({ numerals: DEFAULT_SETTINGS.numerals, terms: DEFAULT_SETTINGS.terms })

followWording(display)

/** True within a worksheet, whose tiles must be told apart without colour. */
export const ON_PAPER: InjectionKey<boolean> = Symbol('on paper')

export const percent = (share: number, digits = 0): string => `${(share * 100).toFixed(digits)}%`

export const secondsText = (ms: number): string => t('common.seconds', { seconds: (ms / 1000).toFixed(1) })

const formatter = (options: Intl.DateTimeFormatOptions): ((day: Day) => string) => {
  // Made on first use, which is slow enough to hold up start-up.
  let format: Intl.DateTimeFormat | undefined
  return (day) =>
    (format ??= new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' })).format(dateOf(day))
}

export const dateText = formatter({ day: 'numeric', month: 'short', year: 'numeric' })
export const shortDateText = formatter({ day: 'numeric', month: 'short' })
export const monthText = formatter({ month: 'short' })
export const weekdayText = formatter({ weekday: 'short' })

export const momentText = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
