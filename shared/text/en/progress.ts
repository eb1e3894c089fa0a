/** The Progress screen. */

export const progress = {
  span: 'Period',
  spans: { 30: '30 days', 91: '3 months', 364: 'Year' },
  empty: 'Your progress starts with one question',
  emptyHint: 'Here you will see what is improving, and what to work on next.',
  start: 'Start practising',
  goOn: 'Keep practising',
  ownGames:
    'Each game keeps its own ratings and records. These are for {games}, as you now practise {count, plural, one {it} other {them}}.',
  earlier: 'Earlier',
  later: 'Later',
  dates: '{from} to {to}',
  totals: {
    title: `{answers, plural,
      =0 {No answers in this period}
      one {# answer}
      other {# answers{days, plural, one {} other { on # days}}}}`,
    since:
      '{days, plural, =0 {You began today. A few minutes each day is enough.} other {You began on {date}.}}',
    accuracy: 'Accuracy',
    averageTime: 'Average time',
    reviews: 'Reviews',
    count: '{count, number}',
  },
  days: {
    title: 'New questions, day by day',
    today: 'Today',
    day: '{weekday} {date}',
    right: '{right} of {of} right',
    time: '{time} each',
  },
  drills: { title: 'Where you stand', level: 'Level {level}', rating: 'Rating {rating, number}' },
  toCome: {
    title: 'Still to come',
    charts: {
      title: 'Your charts',
      text: 'Answer new questions on {hasBegun, select, true {{days, plural, one {one more day} other {# more days}}} other {{days} different days}} to get charts of your accuracy, speed and rating.',
    },
    themes: {
      title: 'Your strong and weak themes',
      text: 'Machi rates a theme, such as seven pairs, once you have answered five questions on it.',
    },
    records: {
      title: 'Your records',
      text: 'Choose “3 minutes” or “Streak” in Practice to set your first record.',
    },
  },
  trends: {
    weekEnding: 'Week ending',
    accuracy: 'Accuracy',
    right: 'Right',
    answerTime: 'Answer time',
    time: 'Time',
    rating: 'Rating',
    ratingOf: 'Rating: {drill}',
    mostPlayed: 'These are the drills that you play most. Choose any other at the top.',
  },
  themes: {
    title: 'Themes, weakest first',
    theme: 'Theme (choose one to practise it)',
    right: 'Right',
    rightOf: '{share} <muted>of {answers}</muted>',
    rating: 'Rating',
    offset: 'Compared with the whole drill',
    count: '{count, plural, one {# theme} other {# themes}}',
  },
  calendar: {
    title: 'Calendar',
    summary: 'You practised on {days, plural, one {# day} other {# days}} in the year to {date}',
    day: '{date}: {answers, plural, one {# answer} other {# answers}}',
  },
  forecast: 'Reviews to come',
  bestRuns: {
    title: 'Your records',
    timed: 'Right in 3 minutes',
    streak: 'Right in a row',
  },
} as const
