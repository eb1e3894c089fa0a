/** The Review screen: the queue, and the notebook of mistakes. */

export const review = {
  due: '{count, plural, =0 {Nothing to review today} one {# question to review} other {# questions to review}}',
  start: 'Start review',
  queue: {
    due: 'Machi brings each question back before you are likely to forget it.',
    capped: 'That is your limit for one day. The rest will wait.',
    capReached: 'You have reached your limit for one day. The rest will wait until tomorrow.',
    reviewedToday: 'You have reviewed {count, plural, one {# question} other {# questions}} today.',
    next: 'The next review is {days, plural, =0 {today} =1 {tomorrow} other {in {days} days}}.',
    empty: 'When you get a question wrong, it comes back here the next day.',
  },
  addedOne: 'Added to Review: {drill}',
  unstarred:
    'You took the star off, so this question has left Review. You can find it and its note with the filter “Removed”.',
  alreadyAdded: 'Already in Review',
  flagged: {
    title: 'You keep missing some questions',
    advice: 'Build up to them with easier questions on the same theme.',
    theme: '{drill}: {theme}',
  },
} as const

export const notebook = {
  title: 'Notebook',
  retryAll: 'Retry these {count}',
  empty: {
    kept: {
      title: 'Your mistakes are kept here',
      text: 'Each one has your answer, the explanation and room for a note of your own.',
    },
    asked: {
      title: 'They come back until you know them',
      text: 'Machi asks again the next day, and waits longer each time that you are right.',
    },
    added: {
      title: 'Keep any hand that you like',
      text: 'Press <kbd>S</kbd> after an answer to star it, or add a position from Analyse or My games.',
    },
  },
  noMatch: 'No question matches',
  noMatchHint: 'Take off a filter to see more.',
  statuses: {
    starred: 'Starred',
    learning: 'Learning',
    flagged: 'Often missed',
    learned: 'Learned',
    suspended: 'Suspended',
    removed: 'Removed',
  },
  filter: {
    label: 'Filter',
    placeholder: 'Filter by drill, theme, verdict or date',
    another: 'Add a filter',
    takeOff: 'Take off the filter: {filter}',
    unknown: 'No filter has that name. Try a drill or a theme, such as “suji”.',
    groups: { status: 'Status', size: 'Verdict', date: 'Added', drill: 'Drill', theme: 'Theme' },
    worstFirst: 'Worst first',
    noMistake: 'No mistake',
    days: '{days, plural, =1 {Today} other {Last # days}}',
    range: 'Between two dates',
    fromDay: 'From',
    toDay: 'To',
  },
  item: {
    due: 'Due {days, plural, =0 {today} =1 {tomorrow} other {in {days} days}}',
    entered: {
      mistake: 'Missed on {date}',
      slow: 'Answered slowly on {date}',
      starred: 'Starred on {date}',
      added: 'Added on {date}',
    },
    unanswered: 'You have not answered this yet, so the solution is shown',
    hasNote: 'Has a note',
    retry: 'Retry',
    easier: 'Easier questions',
    suspend: 'Suspend',
    resume: 'Resume',
    restore: 'Restore',
  },
  note: {
    label: 'Your note',
    placeholder: 'Your note: what will you look for next time?',
    full: 'A note holds at most {most} characters.',
  },
} as const
