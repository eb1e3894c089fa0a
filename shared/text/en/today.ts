/** The home screen, the first run, and the settings that its answers go into. */

export const today = {
  plan: {
    both: '{reviews, plural, one {# review} other {# reviews}}, then {fresh} new',
    reviews: '{reviews, plural, one {# review is} other {# reviews are}} due',
    fresh: '{fresh, plural, one {# new question} other {# new questions}}',
    estimate: 'Estimated time: {minutes, plural, one {# minute} other {# minutes}}.',
    focus: 'Today’s focus: {theme}, in {drill}.',
    habit: 'Today’s focus, from your games: {habit}.',
    start: 'Start',
  },
  met: {
    title: 'Today’s goal is met',
    text: 'You have answered {answered} questions today. Come back tomorrow, or carry on.',
    more: '{fresh} more',
  },
  underWay: {
    title: 'Pick up where you left off',
    text: '{title}: {answered, plural, =0 {nothing} other {#}} answered so far.',
    resume: 'Resume',
    startAnew: 'Start Today’s session instead',
  },
  firstLesson: {
    title: 'Start with your first lesson',
    text: 'It shows you the tiles, and how they make a hand.',
    open: 'Open the lesson',
    skip: 'Go straight to the questions',
  },
  noSubject: {
    title: 'Choose what to practise',
    text: 'None of the subjects of your games is switched on.',
    open: 'Open Settings',
  },
  goal: 'Daily goal',
  goalProgress: '{answered} of {goal}',
  daysInARow: '{days, plural, =0 {Your week} one {# day in a row} other {# days in a row}}',
  week: 'This week',
  weekdays: { 0: 'M', 1: 'T', 2: 'W', 3: 'T', 4: 'F', 5: 'S', 6: 'S' },
  dayAnswers:
    '{day, select, 0 {Monday} 1 {Tuesday} 2 {Wednesday} 3 {Thursday} 4 {Friday} 5 {Saturday} other {Sunday}}: {answers, plural, =0 {no answers} one {# answer} other {# answers}}',
  /** The subject of waits, for a player who has no jokers. */
  plainWaits: 'Waits',
  next: { lesson: 'Next lesson: {title}', theme: 'Work on: {title}', drill: 'Next: {title}' },
  lastGame: {
    title: 'Your last game',
    place: '{place} place.',
    mistakes:
      '{count, plural, =0 {Machi found no clear mistake in it.} one {One decision is worth another look.} other {# decisions are worth another look.}}',
    notReviewed: 'It has not been reviewed yet.',
    noCoach: 'It had three players, so the coach does not judge it.',
    open: 'Review it',
  },
  noGame: {
    title: 'Add your game',
    text: 'Say what you play, and Today will also ask about its scoring or its jokers.',
    open: 'Choose a game',
  },
} as const

export const player = {
  games: {
    riichi: { name: 'Riichi', about: 'Japanese mahjong, online or at a club.' },
    jokers: { name: 'A game with jokers', about: 'Wild tiles, as in Vietnamese mahjong.' },
    fuzhou: { name: 'Fuzhou', about: '16 tiles, a gold tile and no honours.' },
    taiwan: { name: 'Taiwan', about: '16 tiles, with honours and no joker.' },
    flowers: { name: 'Flowers and Ceilings', about: 'Shanghai mahjong, which is scored in flowers.' },
  },
  /** For a player of a game with 16 tiles. */
  unscored: 'Machi teaches how to play a hand of 16 tiles, but not how to score it.',
  hands: { fuzhou: 'Fuzhou', taiwan: 'Taiwan', thirteen: '13 tiles' },
  experiences: {
    new: { name: 'I am new to it', about: 'Begin with a short lesson.' },
    some: { name: 'Up to a year', about: 'Start at level 2 of 5.' },
    long: { name: 'More than a year', about: 'Start at level 3 of 5.' },
  },
  firstRun: {
    title: 'Welcome to Machi',
    text: 'Answer two questions, and your practice will fit your game. You can change both in Settings.',
    games: 'What do you play?',
    gamesHint: 'Choose as many as you like.',
    preset: 'Riichi site or rules',
    experience: 'How long have you played?',
    experienceHint: 'Choose one to begin.',
    skip: 'Skip these questions',
    returning: 'Used Machi before?',
    import: 'Import an export',
    restore: 'Restore a backup',
  },
  settings: {
    title: 'What you play',
    games: 'Games',
    gamesHint: 'Today keeps to these games. Practice always has every drill.',
    hands: 'Hands to practise',
    handsHint: 'The drills on discards and waits deal these. Each game keeps its own ratings.',
    jokers: 'Jokers',
    chooseJokers: 'Choose jokers…',
    jokersHint:
      '{count, plural, =0 {The gold tile is} one {One joker is} other {# jokers are}} in your joker drills.',
    experience: 'How long you have played',
    experienceHint: 'It sets the level at which a drill starts. After that, your answers decide.',
    subjects: 'Subjects of Today',
    goalHint: 'Reviews and practice both count towards it.',
  },
} as const
