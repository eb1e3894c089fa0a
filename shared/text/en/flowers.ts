export const flowerPatterns = {
  'all-triplets': { name: 'All triplets', description: 'Four triplets or kongs and a pair.' },
  'all-sequences': { name: 'All sequences', description: 'Four sequences and a pair.' },
  'half-flush': { name: 'Half flush', description: 'One suit together with honours.' },
  'full-flush': { name: 'Full flush', description: 'One suit and no honours.' },
  'all-honours': { name: 'All honours', description: 'Only winds and dragons.' },
  'all-simples': { name: 'All simples', description: 'Only number tiles from 2 to 8.' },
  'terminals-and-honours': { name: 'Terminals and honours', description: 'Only 1s, 9s and honours.' },
  straight: { name: 'Straight', description: '123, 456 and 789 in one suit.' },
  'little-three-dragons': {
    name: 'Little three dragons',
    description: 'Sets of two dragons and a pair of the third.',
  },
  'big-three-dragons': { name: 'Big three dragons', description: 'Sets of all three dragons.' },
  'little-four-winds': {
    name: 'Little four winds',
    description: 'Sets of three winds and a pair of the fourth.',
  },
  'big-four-winds': { name: 'Big four winds', description: 'Sets of all four winds.' },
  'seven-pairs': {
    name: 'Seven pairs',
    description: 'Seven different pairs. It can win only if your table lists it.',
  },
  'thirteen-orphans': {
    name: 'Thirteen orphans',
    description:
      'One of every terminal and honour, and a second of any. It can win only if your table lists it.',
  },
  concealed: {
    name: 'Concealed',
    description: 'No called set. You may still make a self kong, or win on a discard.',
  },
  'all-called': {
    name: 'All called',
    description: 'Four called sets, with a lone tile waiting for its pair.',
  },
  'self-draw': { name: 'Self-draw', description: 'The winner drew the winning tile.' },
  'replacement-tile': {
    name: 'Replacement tile',
    description: 'Won on the tile drawn for a kong or a flower tile.',
  },
  'last-tile': { name: 'Last tile', description: 'Won on the last draw or the last discard.' },
  'robbing-kong': {
    name: 'Robbing a kong',
    description: 'Won on the tile that another player adds to a triplet.',
  },
  'no-flower-tiles': { name: 'No flower tiles', description: 'The winner has no flower tile.' },
  'all-flower-tiles': { name: 'All flower tiles', description: 'The winner has all eight flower tiles.' },
} as const

export const flowerReasons = {
  base: 'Any win',
  'flower-tiles': 'Flower tiles',
  'wind-set': 'Set of winds',
  'dragon-set': 'Set of dragons',
  'called-kong': 'Called kong',
  'self-kong': 'Self kong',
} as const
