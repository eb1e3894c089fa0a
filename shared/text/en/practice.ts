/** Choosing what to practise, and the session that follows. */

export const practice = {
  questions: 'Questions',
  length: {
    label: 'Session length',
    count: '{count, plural, one {# question} other {# questions}}',
    timed: '3 minutes',
    timedHint: 'The clock stops while you read an explanation',
    streak: 'Streak',
    streakHint: 'Until the first miss',
  },
  feedback: { label: 'Feedback', each: 'Each answer', end: 'At the end' },
  review: 'Review ({due} due)',
  weakest: {
    title: 'Weakest theme',
    found: '{drill}: {theme}. Right {right} of {answers}.',
    unknown: 'Play a session or two, and Machi will find it.',
  },
  mix: {
    title: 'Daily mix',
    everySubject: '{count} questions at your level, on every subject.',
    someSubjects: '{count} questions at your level, on {subjects}.',
    noSubject: 'Choose at least one subject.',
    choose: 'Choose subjects',
    subjects: 'Subjects of the daily mix',
  },
  level: {
    label: '{drill} level',
    auto: 'Auto',
    autoHint: 'Follows your rating, to keep you near 80% right',
    numbered: 'Level {level}',
    chosen: 'Level {level}: {about}',
    unrated: 'Starts at level 1: {about}',
    rated: 'Rating {rating}, level {level}: {about}',
  },
  options: 'Options',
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
      'Your new settings apply from the next session. This one has a seed, so it uses the default rules.',
    saved: 'Your new settings apply to new questions. These keep the rules that they were saved with.',
  },
  giveUp: 'End the session',
  next: 'Next',
  toSummary: 'Summary',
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
