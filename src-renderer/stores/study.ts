import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { call } from '@renderer/api'
import { tilesIn } from '@renderer/composables/notation'
import { useLatest } from '@renderer/composables/replies'
import type { StudiedPosition, Study } from '@shared/app/study'
import { withoutPiece, withTile, type Hand, type Piece } from '@shared/mahjong/hand'
import { outlookKey } from '@shared/mahjong/outlook'
import { positionFields } from '@shared/mahjong/position'
import { formatTile, type Kind, type Tile } from '@shared/mahjong/tiles'
import { formatHand, formatTiles } from '@shared/notation'
import type { Failure } from '@shared/result'
import { useAnalysed } from './analysed'

/** The Hand tab's study of the position, and the moves that it offers. */
export const useStudy = defineStore('study', () => {
  const analysed = useAnalysed()
  const study = shallowRef<Study>()
  const failure = shallowRef<Failure>()
  const isWorking = ref(false)

  const request = computed((): StudiedPosition => {
    const { round, dora, ownDiscards } = analysed.position
    return { ...positionFields(analysed.position), round, dora, ownDiscards, rules: analysed.handRules }
  })

  const latest = useLatest()
  async function refresh(): Promise<void> {
    const isLatest = latest.begin()
    isWorking.value = !analysed.isBlank
    const result = analysed.isBlank ? undefined : await call('analyse.study', request.value)
    if (!isLatest()) return
    isWorking.value = false
    study.value = result?.ok ? result.value : undefined
    failure.value = result?.ok === false ? result.error : undefined
  }

  const cancel = () => call('analyse.cancel')

  function close(): void {
    latest.drop()
    if (isWorking.value) void cancel()
    study.value = failure.value = undefined
  }

  /** Another hand has no winning tile yet. */
  function edit({ hand, seen, ownDiscards }: { hand?: Hand; seen?: Tile[]; ownDiscards?: Tile[] }): void {
    analysed.change({
      ...(hand && { hand: formatHand(hand), win: '' }),
      ...(seen && { seen: formatTiles(seen) }),
      ...(ownDiscards && { ownDiscards: formatTiles(ownDiscards) }),
    })
  }

  function discard(piece: Piece, drawn?: Kind): void {
    // The table on view may still be that of the hand before.
    if (isWorking.value || !study.value) return
    const thrown = study.value.thrown[outlookKey(piece)]!
    const kept = withoutPiece(analysed.hand!, thrown)
    edit({
      hand: drawn === undefined ? kept : withTile(kept, drawn),
      ...('tile' in thrown && { ownDiscards: [...tilesIn(analysed.position.ownDiscards), thrown.tile] }),
    })
  }

  function draw(tile: Tile): void {
    if (isWorking.value) return
    const won = study.value?.waits.length ? { win: formatTile(tile), tsumo: true } : { win: '' }
    analysed.change({ hand: formatHand(withTile(analysed.hand!, tile)), ...won })
  }

  return { request, study, failure, isWorking, refresh, cancel, close, edit, discard, draw }
})
