export { finishedHand } from './finished-hand'
export { strengthOf } from './strength'
export { tilesOfJoker, type JokerContext } from './tiles-of-joker'
export { whyNotWait } from './why-not-wait'
