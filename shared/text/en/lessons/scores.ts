/** The lessons on the sums of a real table. The sums of each example are left to its figure. */
export const scoresLessons = {
  settling: {
    title: 'Settling a round',
    blurb: 'Move the points when a round ends, and work out the final result.',
    rule: 'Settle in the same order every time: the hand, the <honba>honba</honba>, the <riichiStick>riichi sticks</riichiStick>, and then who deals next.',
    intro:
      'A winner takes the payment for the hand, 300 points for each honba, and every stick on the table. That includes their own. On a self-draw, each of the three payers adds 100 for each honba.',
    winCaption: 'A self-draw with honba and sticks',
    next: 'If the dealer wins, they deal again and one honba is added. If anyone else wins, the next player deals and the honba are cleared.',
    drawHeading: 'When nobody wins',
    draw: 'When the tiles run out, the round ends in an <dfn><exhaustiveDraw>exhaustive draw</exhaustiveDraw></dfn>. The players who are not ready pay 3,000 in all, and those who are ready share it. The sticks stay on the table, and a honba is added. The dealer deals again only if they are ready.',
    drawCaption: 'A draw with one player ready',
    rareHeading: 'Two rare endings',
    twoWinners:
      '<b>Two players win on one discard.</b> Some rules pay both, and others pay only the one whose turn comes first after the discarder. Under most rules, that player takes the honba and the sticks.',
    liable:
      '<b>A player feeds a yakuman.</b> If your discard gives someone their third called set of dragons, or their fourth of winds, you have <dfn><liability>liability</liability></dfn> for that hand. You pay all of a self-draw, and half of a win on another player’s discard.',
    resultHeading: 'The final result',
    result:
      'When the game ends, take the same sum off every score. Then add the <dfn><uma>uma</uma></dfn>, which is a bonus or a penalty for each place. Some rules take off more than the players started with. First place collects the difference, which is the <dfn><oka>oka</oka></dfn>. Results are written in thousands.',
    resultCaption: 'The last round, and the results',
  },

  'what-you-need': {
    title: 'What you need',
    blurb: 'Work out the smallest win that gains a place in the last round.',
    rule: 'Start from the gap. Take off the <riichiStick>riichi sticks</riichiStick> and the <honba>honba</honba>, and then ask how much of the rest your rival would pay.',
    intro:
      'In the last round, a win is worth only the place that it gives you. So work out what you need before you choose your first discard. If a third player deals in, your hand must cover the whole gap. Add 100 if a tie would go against you.',
    anyoneCaption: 'A win on anyone’s discard',
    directHeading: 'A win from your rival counts twice',
    direct:
      'A <dfn><directHit>direct hit</directHit></dfn> is a win on the discard of the player you are chasing. You go up by as much as they go down, so you need only half of the gap.',
    directCaption: 'The same gap, with a direct hit',
    selfDrawHeading: 'A self-draw lies between',
    selfDraw:
      'On a self-draw, the gap closes by all that you win, and by your rival’s share once more. That share is about a quarter of the win, or half of it if your rival is the dealer. If you are the dealer, it is a third.',
    selfDrawCaption: 'The same gap, by self-draw',
    countersHeading: 'Sticks and honba come off first',
    counters:
      'Each stick closes the gap by 1,000. Each honba closes it by 300 on a third player’s discard, by 400 on a self-draw, and by 600 on a direct hit.',
    countersCaption: 'A direct hit with a stick and a honba',
    others:
      'Last, look at the other two players. One of them may stand between you and your rival, or may drop below you when they pay.',
  },
} as const
