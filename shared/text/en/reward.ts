/** What an answer or a session has earned. */

export const reward = {
  change: '{sign, select, up {+} down {−} other {±}}{points, number}',
  rating: 'Rating {rating, number} (<change></change>)',
} as const

export const summary = {
  titles: {
    record: 'A new record!',
    level: 'You reached level {level} in {drill}!',
    levels: 'You went up a level in {count} drills!',
    timeIsUp: 'Time is up',
    streak: 'A streak of {right}',
    perfect: 'Every answer was right!',
    good: 'Well played',
    practice: 'Good practice',
    hard: 'That was a hard session',
    short: 'That is all for now',
  },
  score: '<b>{right}</b> of {answers} right',
  averageTime: 'You took {time} a question, on average.',
  noAnswers: 'No question was answered.',
  record: {
    first: '{right} is your first record here.',
    beaten: 'Your record was {record}, and now it is {right}.',
    stands: 'Your record is {record}.',
  },
  goal: {
    toGo: 'You have answered {answered} of today’s {goal}.',
    met: 'Today’s goal of {goal} answers is met.',
    days: 'That makes {days} days in a row.',
  },
  newRating: 'A new rating moves by large steps until it finds your level.',
  ratings: '{count, plural, one {Your rating} other {Your ratings}}',
  rating: '{rating, number}',
  level: 'Level {level}',
  newLevel: 'New: level {level}',
  next: {
    title: 'Next step',
    lesson: 'This drill is easier once you know the method, and the lesson shows it step by step.',
    retry: 'Try {count, plural, one {the one} other {the ones}} that you missed while the reasons are fresh.',
    harder: 'This level gave you no trouble, so you are ready for the next.',
    repeat: 'Keep going while it is going well.',
    onward: 'You have put this lesson to use, so you are ready to go on.',
    done: 'There is nothing left to go over here.',
  },
  actions: {
    lesson: 'Read the lesson',
    retry: '{count, plural, one {Retry this one} other {Retry these #}}',
    harder: 'Play level {level}',
    repeat: 'New session',
    onward: 'Continue the lessons',
    done: 'Done',
  },
  repeatKey: 'Start a new session, on the summary',
  moreHands: 'Show more hands',
  worstFirst: 'Your answers, with the misses first',
  answers: 'Your answers',
} as const
