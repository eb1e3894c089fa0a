/** The lessons on scoring. */
export const scoringLessons = {
  han: {
    title: 'Yaku and han',
    blurb: 'What lets a hand win, and what it is worth.',
    intro:
      'At riichi mahjong a complete hand may win only if it has a <yaku>yaku</yaku>: a pattern in its tiles, or in how it was won. Each yaku is worth some <han>han</han>, and the han add up. A few yaku make most wins; the glossary lists them all.',
    firstYakuCaption: 'The yaku to learn first, with their han',
    addingHeading: 'Adding them up',
    adding:
      'Count in a fixed order, so as to miss nothing: how the hand was won, then its patterns, then dora.',
    closedCaption: 'A closed hand',
    callingHeading: 'Calling has a price',
    calling:
      'One <call>call</call> makes the hand <openHand>open</openHand>. Some yaku then vanish, and others lose a han. These are the same tiles with one set called. Winning on a discard does not open a hand, and neither does a concealed quad.',
    openCaption: 'The same tiles, open',
    doraHeading: 'Dora',
    dora: 'The <dora>dora</dora> is the tile after the <indicator>indicator</indicator>, and each copy that you hold adds a han. Nine leads back to one, North to East, and the dragons run White, Green, Red and back to White. Each <redFive>red five</redFive> adds a han too, as does each <uraDora>ura dora</uraDora> after riichi. None of these is a yaku: a hand of dora alone cannot win.',
    doraCaption: 'One yaku, with dora',
    yakuman:
      'The rarest hands are <yakuman>yakuman</yakuman>. They pay a fixed sum, and other yaku and dora are not counted.',
  },

  fu: {
    title: 'Fu',
    blurb: 'Count the small points of a win.',
    intro:
      '<fu>Fu</fu> measure how a hand was built and won. Every win starts from the same base. Add the triplets and quads, the pair, the wait and the way of winning, and round up to the next ten. From five <han>han</han> on, fu no longer matter.',
    setsHeading: 'Sets',
    sets: 'A sequence earns nothing. A triplet earns twice as much concealed as called, and a quad four times as much as the triplet would.',
    simplesCaption: 'Sets of simples',
    terminals:
      'A set of <terminal>terminals</terminal> or <honour>honours</honour> earns double again. A triplet that is finished by the winning discard counts as called, though the hand stays closed.',
    terminalsCaption: 'Terminals and honours',
    smallFuHeading: 'The pair, the wait and the win',
    pair: 'A pair of dragons, of your <seatWind>seat wind</seatWind> or of the <roundWind>round wind</roundWind> earns fu. Rules differ on a pair that is both winds.',
    wait: 'A <closedWait>closed</closedWait>, <edgeWait>edge</edgeWait> or <singleWait>single wait</singleWait> earns fu. A two-sided or double-pair wait does not.',
    win: 'A <selfDraw>self-draw</selfDraw> earns a little. A closed hand won on a discard earns more.',
    smallFuCaption: 'Small fu that add up',
    exceptionsHeading: 'Three exceptions',
    exceptions:
      'Pinfu gives up the fu for self-draw. Seven pairs has a fixed count, which is not rounded. An open hand with nothing but the base is raised to the next ten.',
    pinfuCaption: 'Pinfu by self-draw',
    sevenPairsCaption: 'Seven pairs',
    openHandCaption: 'An open hand with no fu',
    twoReadings: 'If the tiles can be read in two ways, the reading that pays more counts.',
  },

  payments: {
    title: 'Payments',
    blurb: 'From han and fu to who pays what.',
    intro:
      '<han>Han</han> and <fu>fu</fu> give the <basicPoints>basic points</basicPoints>: double the fu once for each han, and twice more. Each payer owes a multiple of that, rounded up to the next hundred.',
    discardWin: 'On a <discardWin>win by discard</discardWin>, the discarder pays for everyone.',
    discardWinCaption: 'A non-dealer wins on a discard',
    selfDraw:
      'On a <selfDraw>self-draw</selfDraw> all three pay, and the <dealer>dealer</dealer> pays double. Each share is rounded by itself, and the smaller is called first.',
    selfDrawCaption: 'A non-dealer wins by self-draw',
    dealer:
      'The dealer wins half as much again, before rounding. Each <honba>honba</honba> adds a fixed sum, which the three share on a self-draw. Any riichi sticks on the table also go to the winner.',
    dealerCaption: 'The dealer wins by self-draw, with honba',
    limitsHeading: 'Limits',
    limits:
      'The doubling stops at a <mangan>mangan</mangan>. A hand with enough fu gets there with three or four han, and from five han on only the han count. Some rules also round up the hands that fall just short.',
    limitsCaption: 'The limit hands',
    learningHeading: 'Learning the table',
    learning:
      'Players learn the common payments by heart. Start with 30 and 40 fu. Twice the fu pays the same as one more han, which gives you 60 and 80 fu, and 20 fu too. Analyse has the whole table.',
    wholeWinCaption: 'A win from start to finish',
  },

  flowers: {
    title: 'Flowers and Ceilings',
    blurb: 'A Shanghai-style way to score.',
    intro:
      'In this house system any four sets and a pair win, with no yaku. A hand is counted in <flower>flowers</flower>, and each flower has a price in money.',
    earningHeading: 'What earns flowers',
    earning:
      'Every win earns a few flowers. Add one for each flower tile, which is shown and replaced as soon as it is drawn. Then add the sets: winds earn flowers, and dragons more. A <quad>kong</quad> of any tile earns extra, and more if you drew all four yourself.',
    earningCaption: 'Counting flowers',
    ceilingHeading: 'Multipliers and the Ceiling',
    ceiling:
      'Some patterns multiply the flowers, and the multipliers stack. But such a basic hand is never worth more than one <ceiling>Ceiling</ceiling>. On a discard the discarder pays; on a <selfDraw>self-draw</selfDraw> each of the three pays in full.',
    ceilingCaption: 'Cut down to the Ceiling',
    specialHeading: 'Special hands and doublings',
    special:
      'A special hand is worth a number of Ceilings, whatever its flowers. If several fit, only the highest counts. A <doubling>doubling</doubling>, after a drawn hand or for equal dice, doubles both the value and the Ceiling.',
    specialCaption: 'A special hand, doubled',
    ownTable:
      'Every circle of players sets its own table of hands. The one used here is Machi’s default, modelled on common Shanghai play; adding flowers to the base, and each player paying in full, are Machi’s reading too. Enter your own table in Settings.',
  },
} as const
