/** A game on @kobalab/majiang-core's table, with every step also made on one of Machi's. */
import Majiang from '@kobalab/majiang-core'
import { answerOffer, drawCause, drawTile, endInDraw, takeTurn } from '@main/engine/game/play'
import { abortiveDraw, newTable, othersAfter } from '@main/engine/game/table'
import { wallSize } from '@main/engine/game/wall'
import { SEATS } from '@shared/mahjong/game'
import { handOf } from '@shared/mahjong/hand'
import { formatTile, kindOf, parseTile } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'

const tileOf = (peerTile) => parseTile(peerTile[1] + peerTile[0])
const tilesIn = (text) =>
  [...text.matchAll(/([mpsz])(\d+)/g)].flatMap(([, suit, ranks]) =>
    [...ranks].map((rank) => tileOf(suit + rank)),
  )

export function nameOf(action) {
  if (action.type === 'discard')
    return `${action.riichi ? 'riichi' : 'discard'} ${formatTile(action.piece.tile)}`
  if (action.type === 'call') return `call ${formatTiles(action.held)}`
  return action.type === 'quad' ? `quad ${formatTile(action.kind)}` : action.type
}

/** The same name, for one of the peer's replies. */
export function nameOfReply({ dapai, fulou, gang, hule, daopai }) {
  if (dapai) return `${dapai.endsWith('*') ? 'riichi' : 'discard'} ${formatTile(tileOf(dapai))}`
  if (fulou) return `call ${formatTiles(tilesIn(fulou.replace(/\d[+=-]/, '')))}`
  if (gang) return `quad ${formatTile(kindOf(tileOf(gang)))}`
  return hule ? 'win' : daopai ? 'abort' : 'pass'
}

/** The peer's legal actions for the seat on turn, each with the reply that asks for it. */
function onTurn(peer) {
  const replies = new Map()
  const offer = (reply) => replies.set(nameOfReply(reply), reply)
  for (const dapai of peer.get_dapai()) {
    offer({ dapai })
    if (peer.allow_lizhi(dapai)) offer({ dapai: `${dapai}*` })
  }
  if (peer._status === 'fulou') return replies
  for (const gang of peer.get_gang_mianzi()) offer({ gang })
  if (peer.allow_hule()) offer({ hule: '-' })
  if (peer.allow_pingju()) offer({ daopai: '-' })
  return replies
}

/** Likewise for the wind `l`, on another's discard or quad. */
function onOffer(peer, l, isAborted) {
  const replies = new Map([['pass', {}]])
  const isQuad = peer._status === 'gang'
  if (!(isQuad && /^.\d{4}$/.test(peer._gang)) && peer.allow_hule(l)) replies.set('win', { hule: '-' })
  // The peer lists calls on the discard that ends the round in an abortive draw, and then ignores them.
  if (isQuad || isAborted) return replies
  for (const fulou of [...peer.get_chi_mianzi(l), ...peer.get_peng_mianzi(l), ...peer.get_gang_mianzi(l)])
    replies.set(nameOfReply({ fulou }), { fulou })
  return replies
}

/** A subclass adds `choose(seat, replies)`, which gives Machi's action and sets the peer's reply. */
export class MirroredGame extends Majiang.Game {
  table

  constructor(
    players,
    rule,
    readonly ruleset,
    readonly random,
  ) {
    super(players, undefined, rule)
  }

  kaiju() {
    super.kaiju(0)
  }

  qipai() {
    const wall = new Majiang.Shan(this._rule)
    wall._pai = this.random.shuffled(wall._pai.sort())
    ;[wall._baopai, wall._fubaopai] = [[wall._pai[4]], [wall._pai[9]]]
    return super.qipai(wall)
  }

  deal() {
    const { shoupai, shan, player_id: seats, zhuangfeng, jushu, changbang, lizhibang, defen } = this.model
    const start = {
      number: 4 * zhuangfeng + jushu,
      dealer: seats[0],
      honba: changbang,
      sticks: lizhibang,
      scores: [...defen],
    }
    this.table = newTable(this.ruleset, start, {
      hands: SEATS.map((seat) => handOf(tilesIn(shoupai[seats.indexOf(seat)].toString()))),
      draws: [],
      size: wallSize(this.ruleset.variant),
      indicators: shan._pai.slice(4, 9).map(tileOf),
      ura: shan._pai.slice(9, 14).map(tileOf),
    })
  }

  /** Follows the step that the peer has just told its players of. */
  mirror(type) {
    if (type === 'qipai') this.deal()
    const { table, ruleset } = this
    const { shoupai, lunban, player_id: seats } = this.model
    if (type.endsWith('zimo')) {
      table.wall.draws.push(tileOf(shoupai[lunban]._zimo))
      drawTile(table)
    }
    if (type.endsWith('zimo') || (type === 'fulou' && !this._gang))
      takeTurn(table, this.choose(seats[lunban], onTurn(this)))
    if (type === 'dapai' || type === 'gang') {
      const isAborted = ruleset.game.abortiveDraws && abortiveDraw(table)
      const others = othersAfter(table, seats[lunban])
      answerOffer(
        table,
        others.map((seat) => ({
          seat,
          action: this.choose(seat, onOffer(this, seats.indexOf(seat), isAborted)),
        })),
      )
    }
    if (type === 'pingju' && table.phase.name === 'draw') endInDraw(table, drawCause(table))
  }
}
