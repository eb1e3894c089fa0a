/** Choosing what to practise, and the session that follows. */

export const practice = {
  sessionOptions: 'Session options',
  length: {
    label: 'Session length',
    count: '{count, plural, one {# question} other {# questions}}',
    timed: '3 minutes',
    timedHint: 'The clock stops while you read an explanation',
    streak: 'Streak',
    streakHint: 'Until the first miss',
  },
  feedback: { label: 'Feedback', each: 'Each answer', end: 'At the end' },
  level: {
    label: 'Level',
    auto: 'Auto',
    autoHint: 'Follows your rating, so that you get about four in five right',
    numbered: 'Level {level}',
    onAuto: 'Auto, now level {level}',
    rated: 'Auto, now level {level} · Rating {rating, number, integer}',
  },
  start: 'Start',
  options: 'Level and options',
  optionsOf: '{drill} options',
} as const

/** Copying a question as text, and pasting one. */
export const questionText = {
  copy: 'Copy this question',
  nothingToCopy: 'There is no question on view to copy',
  paste: 'Paste a question',
  pasteHint: 'Try one that you or another player copied from Machi.',
  sessionTitle: 'Pasted question',
  nothingToAnalyse: 'A {drill} question has nothing to analyse.',
  ask: 'Ask it',
} as const

export const session = {
  /** How far the session has come. `unit` is what a drill counts in place of questions, such as "Hand". */
  place: {
    question: 'Question {number}',
    questionOf: '{number} of {total}',
    questionInStreak: 'Streak, question {number}',
    hand: 'Hand {number}',
    handOf: 'Hand {number} of {total}',
    handInStreak: 'Streak, hand {number}',
  },
  end: 'End',
  back: 'Leave the table',
  backHint: 'The session waits for you',
  dealing: 'Dealing…',
  lastAnswer: 'Your last answer: <verdict></verdict> · {headline}',
  announcement: '{verdict}. {headline}',
  notSaved: '{failure} Your answer is not saved yet.',
  skip: 'Skip',
  skipped: {
    title: '{count, plural, one {# question} other {# questions}} could not be asked',
    note: '{count, plural, one {# question could not be asked, and was} other {# questions could not be asked, and were}} skipped. The summary says why.',
    remove: 'Remove from Review',
  },
  /** When settings that were changed during the session will take effect. */
  newSettings: {
    question:
      'Your new settings apply from the next question. This one keeps the rules that it was dealt under.',
    hand: 'Your new settings apply from the next hand. This one keeps the rules that it was dealt under.',
    seeded:
      'Your new settings apply from the next session. This one was started with a seed, so it uses the default rules.',
    saved: 'Your new settings apply to new questions. These keep the rules that they were saved with.',
  },
  giveUp: 'End the session',
  next: 'Next',
  toSummary: 'Summary',
  more: {
    title: 'Five more like this',
    back: { session: 'Back to your session', summary: 'Back to the summary', screen: 'Go back' },
    result: 'You got {right} of these five right.',
  },
  attempt: {
    verdict: 'Verdict',
    star: 'Star',
    starred: 'Starred',
    starHint: 'A starred question comes back in Review',
    lesson: 'Lesson',
    analyse: 'Analyse',
    copy: 'Copy',
    unanswered: 'Not answered yet',
    cannotDraw: 'This question cannot be shown.',
    drillAndLevel: '{drill} · Level {level}',
    yourAnswer: '<muted>You:</muted> {answer}',
  },
} as const
