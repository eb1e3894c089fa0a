import { speedPlayer } from '@main/players/speed'

/** Wholly random play hardly ever gets ready, so a share of the choices are the speed player's. */
export function randomPlayer(random, randomShare) {
  const speed = speedPlayer(random)
  return {
    choose: (view, actions) =>
      random.chance(randomShare) ? random.pick(actions) : speed.choose(view, actions),
  }
}

/** Takes every triplet and quad that it can, which random play seldom does. */
export const quadLover = (player) => ({
  choose: (view, actions) =>
    actions.find(({ type }) => type === 'win') ??
    actions.find(
      ({ type, held }) =>
        type === 'quad' ||
        (held && held[0] === held[1] && (held[2] !== undefined || !view.position.hand.melds.length)),
    ) ??
    player.choose(view, actions),
})
