/**
 * A lesson for each rule of thumb. The counts are left to the figures.
 * A verdict opens these out of order, so a rule's own terms keep their tooltips.
 */
export const ruleLessons = {
  'too-few-blocks': {
    title: 'Too few blocks',
    blurb: 'Keep the loose tiles that grow best.',
    rule: 'With fewer than five <block>blocks</block>, keep the <looseTile>loose tiles</looseTile> that grow most easily into a new one.',
    hand: 'This hand has four blocks, so the fifth must grow from <tiles>5p</tiles>, <tiles>1s</tiles> or <tiles>4z</tiles>. Discard the honour, which is the least likely to grow.',
    handCaption: 'Four blocks and three loose tiles',
    whyHeading: 'Why it holds',
    why: 'A number grows with a copy of itself, or with any number within two of it. So 3 to 7 grow best, and 2 and 8 come next. A 1 or a 9, called a <dfn><terminal>terminal</terminal></dfn>, has neighbours on one side only. An honour has none.',
    whyCaption: 'The draws that make a block',
    middle: 'A 3, 4, 5, 6 or 7',
    nearEnd: 'A 2 or an 8',
    end: 'A 1 or a 9',
    honour: 'An honour',
    failsHeading: 'When it fails',
    fails:
      'A tile that touches a sequence is stronger than its number suggests. Both <dfn><fourInARow>four in a row</fourInARow></dfn>, such as <tiles>2345m</tiles>, and a <dfn><bulge>bulge</bulge></dfn>, such as <tiles>3445m</tiles>, grow easily into two sets. Here the <tiles>2m</tiles> is worth more than a middle tile that stands alone.',
    failsCaption: 'A 2 that beats a 5',
    value:
      'Many games also pay for a triplet of dragons, so players often keep a loose dragon a little longer.',
  },

  'loose-tiles': {
    title: 'Five blocks',
    blurb: 'Let go of what belongs to no block.',
    rule: 'With five <block>blocks</block>, discard the tile that belongs to none of them, and keep the tiles that strengthen the weak ones.',
    hand: 'This hand has its five blocks. The <tiles>3m</tiles> would grow easily, but you have no use for a sixth block. Discard it, and keep all of <tiles>244s</tiles>.',
    handCaption: 'Five blocks and one loose tile',
    whyHeading: 'Why it holds',
    why: 'Now only a draw that finishes a block brings you closer, and a loose tile finishes none. A third tile in a block gives it another way to finish. By itself, <tiles>24s</tiles> needs <tiles>3s</tiles>. With the second <tiles>4s</tiles>, either of your pairs can also become a triplet.',
    failsHeading: 'When it fails',
    fails:
      'A third tile does not always help its block. With or without the <tiles>1s</tiles>, <tiles>124s</tiles> needs <tiles>3s</tiles>. The two discards then leave the same useful tiles, so you lose nothing by keeping the <tiles>3m</tiles>, which may grow into a better block.',
    failsCaption: 'A third tile that adds nothing',
  },

  'spare-block': {
    title: 'Six blocks',
    blurb: 'Break up the weakest one.',
    rule: 'With six <block>blocks</block>, break up the weakest: an edge shape before a closed one, and a closed one before a two-sided one.',
    hand: 'This hand has six blocks, and a winning hand has room for five. The edge shape <tiles>89p</tiles> is the weakest, so discard one of its tiles now and the other next.',
    handCaption: 'One block too many',
    whyHeading: 'Why it holds',
    why: 'Breaking a sixth block takes you no further from ready. You lose only the draws that would have finished it, so give up the block that has the fewest. Closed and edge shapes have equally few, but one draw can make a closed shape two-sided.',
    failsHeading: 'When it fails',
    fails:
      'Fewer tiles finish a pair than any other block, so it can look like the weakest. But your only pair is already doing its job. Here, breaking it takes you a step back, so break a closed shape.',
    failsCaption: 'The only pair stays',
  },

  'choosing-a-wait': {
    title: 'Choosing a wait',
    blurb: 'Get ready on as many tiles as you can.',
    rule: 'When more than one discard makes you <ready>ready</ready>, choose the <wait>wait</wait> that has the most tiles left.',
    hand: 'From <tiles>566s</tiles> you can keep a two-sided wait, or a second pair for a double pair wait. Discard a <tiles>6s</tiles>, and keep the two-sided wait.',
    handCaption: 'Two ways to be ready',
    whyHeading: 'Why it holds',
    why: 'Only its waits can finish a ready hand, so a wider wait wins sooner. Try each discard before you choose, because a finished set can join in the wait. Here, keeping <tiles>3456m</tiles> lets either end become your pair.',
    whyCaption: 'A set that widens the wait',
    failsHeading: 'When it fails',
    fails:
      'The count cannot tell you what the other players will discard. They let go of honours and terminals more readily than middle tiles, so a wait on those is better than its count. A narrower wait can also be right if it makes the hand worth much more.',
  },

  'seen-tiles': {
    title: 'Counting seen tiles',
    blurb: 'Count only the tiles that can still come.',
    rule: 'A shape whose tiles are gone is weak, however good it looks.',
    hand: 'At an empty table, this hand would keep the two-sided <tiles>45s</tiles>. But most of its winning tiles have been discarded, and the double pair wait now has more left.',
    handCaption: 'A two-sided wait that has run dry',
    whyHeading: 'Why it holds',
    why: 'You cannot draw a tile that you can already see. So start with four copies of each useful tile, and subtract every copy in view. Look in each player’s <dfn><pond>pond</pond></dfn>, which is where their discards lie, and in the called sets. The copies in your own hand are the easiest to forget.',
    whyCaption: 'The same waits, with fewer copies',
    noneHeld: 'You hold none of them',
    oneHeld: 'You hold one',
    twoHeld: 'You hold two',
    failsHeading: 'When it fails',
    fails:
      'A few seen tiles seldom spoil a two-sided shape, so count before you give one up. Here fewer are gone, and it is still the wider wait.',
    failsCaption: 'Thinner, but still the best',
    unseen:
      'A tile counts as “left” if you cannot see it, even though another player may be holding it. Machi treats every unseen tile as equally likely to come.',
  },

  'same-job': {
    title: 'Two tiles, one job',
    blurb: 'Spot the tile whose draws you already have.',
    rule: 'Discard the tile whose job another tile already does.',
    hand: 'This hand needs one more <block>block</block>, and <tiles>1m</tiles> looks as good as <tiles>9p</tiles>. But the <tiles>4m</tiles> can already use <tiles>2m</tiles> and <tiles>3m</tiles>, so the <tiles>1m</tiles> adds only its own copies. Discard it.',
    handCaption: 'A 1 beside a 4',
    whyHeading: 'Why it holds',
    why: 'A draw counts once, however many of your tiles could use it. The same goes for whole blocks. Below, <tiles>12p</tiles> needs only <tiles>3p</tiles>, which <tiles>45p</tiles> takes already. So you lose no useful tile by breaking it.',
    whyCaption: 'Two blocks that want one tile',
    failsHeading: 'When it fails',
    fails:
      'You can give up a block only if you have one to spare. The next hand has just five, so it needs both <tiles>12p</tiles> and <tiles>45p</tiles>.',
    failsCaption: 'Both blocks are needed',
  },

  'many-pairs': {
    title: 'Two pairs are best',
    blurb: 'Know when to break a pair, and when to keep it.',
    rule: 'Aim for two pairs: with three, turn one into a two-sided or closed shape, and with only one, keep it.',
    hand: 'This hand has three pairs, and must discard from <tiles>446p</tiles> or <tiles>779s</tiles>. Break one of those pairs, and keep its closed shape.',
    handCaption: 'Three pairs',
    whyHeading: 'Why it holds',
    why: 'Your first pair is the one that a winning hand needs. A second pair brings the copies of both into play, since either can become a triplet while the other stays. A third adds only its own copies, which are fewer than a closed shape’s.',
    perfect:
      'That is why players aim for a hand like the next one, called a <dfn><perfect>perfect 1-shanten</perfect></dfn>. It has two two-sided shapes, and a spare tile in one of them makes a second pair.',
    whyCaption: 'What the second pair adds',
    failsHeading: 'When it fails',
    fails:
      'Pairs are worth more if you mean to call, because you may take a triplet’s last tile from any player. And with four pairs or more, look at <sevenPairs>seven pairs</sevenPairs> before you break one.',
  },

  'strong-block': {
    title: 'Help the weak block',
    blurb: 'Leave your spare tile where it does most good.',
    rule: 'Take the spare tile from the strong <block>block</block>, and leave the one on the weak block.',
    hand: 'Both <tiles>334p</tiles> and <tiles>668s</tiles> have a spare tile, and one must go. The two-sided <tiles>34p</tiles> does well without help, so discard a <tiles>3p</tiles>.',
    handCaption: 'Two blocks with a spare tile',
    whyHeading: 'Why it holds',
    why: 'Discarding a <tiles>6s</tiles> leaves just as many useful tiles, but a worse finish. The weak block tends to be finished last, and then it is your wait. With its spare tile, it can turn into your pair instead. Suppose that you draw a third <tiles>3z</tiles>.',
    whyCaption: 'Your wait after that draw, with the sets put aside',
    helped: 'If you helped the weak block',
    unhelped: 'If you helped the strong block',
    failsHeading: 'When it fails',
    fails:
      'If those two are your only pairs, one of them has to be the hand’s pair. Settle that first: here <tiles>66s</tiles> becomes the pair, and the <tiles>8s</tiles> goes.',
    failsCaption: 'No other pair',
  },

  'no-pair': {
    title: 'No pair yet',
    blurb: 'Keep the shapes that make a pair easily.',
    rule: 'With no pair, keep the shapes that can make one in many ways.',
    hand: 'A hand with no pair is called <headless>headless</headless>. This one has three sets, so a copy of any tile in <tiles>34s</tiles> or <tiles>78s</tiles> gives it a pair and makes it ready. Keep both of them, and discard an end of <tiles>3456m</tiles>. With <tiles>3345m</tiles> in its place you would discard a <tiles>3m</tiles>, even though that is your only pair.',
    handCaption: 'Looking for a pair',
    whyHeading: 'Why it holds',
    why: 'A tile that stands alone makes a pair only with its own copies. Two partial sets give you four such tiles. A tile next to a set can also trade places with a tile of that set, so more draws leave you a set and a pair. When you have a choice of spare tiles, keep four in a row, a <dfn><doubledEnd>set with a doubled end</doubledEnd></dfn>, or a <tripletAndNeighbour>triplet and a neighbour</tripletAndNeighbour>.',
    whyCaption: 'The draws that make a pair',
    alone: 'A tile alone',
    fourInARow: 'Four in a row',
    doubledEnd: 'Set with a doubled end',
    tripletAndNeighbour: 'Triplet and a neighbour',
    bulge: 'Bulge',
    failsHeading: 'When it fails',
    fails:
      'Not every tile next to a set helps. The bulge in the last row is good at growing into two sets, but it makes a pair less easily than a tile alone.',
  },

  'seven-pairs': {
    title: 'Going for seven pairs',
    blurb: 'Know when to stop building sets.',
    rule: 'With five pairs, or with four and poor shapes, go for <sevenPairs>seven pairs</sevenPairs>.',
    hand: 'This hand has five pairs. Discarding a <tiles>4s</tiles> would leave the two-sided <tiles>45s</tiles>, but it takes you a step back. Keep every pair.',
    handCaption: 'Five pairs',
    whyHeading: 'Why it holds',
    why: 'Pairs are slow to become sets, because you already hold half of their copies. For seven pairs, each of them is finished as it is. With only four, it is the quicker way if your other blocks are few or weak. Any tile that stands alone can make the next pair, so keep those with the most copies left.',
    failsHeading: 'When it fails',
    fails:
      'Pairs that lie side by side may be sequences already. The next hand has five pairs too, but <tiles>223344m</tiles> is two finished sets. Discard a <tiles>5s</tiles>, and you are ready at once.',
    failsCaption: 'Five pairs that make sequences',
  },
} as const
