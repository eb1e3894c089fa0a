/** Finds a node by a 64-bit key, given in halves. A `Map` would take several times the memory and the time. */
export class NodeIndex {
  /** Three cells a slot: the two halves, and the node plus one. */
  private cells = new Int32Array(3 * 1024)
  private mask = 1023
  private count = 0

  private slotOf(low: number, high: number): number {
    const { cells, mask } = this
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = 3 * slot
      if (!cells[at + 2] || (cells[at] === low && cells[at + 1] === high)) return at
    }
  }

  /** -1 if there is none. */
  get(low: number, high: number): number {
    return this.cells[this.slotOf(low, high) + 2]! - 1
  }

  add(low: number, high: number, node: number): number {
    if (2 * ++this.count > this.mask) this.grow()
    this.write(low, high, node + 1)
    return node
  }

  private write(low: number, high: number, value: number): void {
    const at = this.slotOf(low, high)
    this.cells[at] = low
    this.cells[at + 1] = high
    this.cells[at + 2] = value
  }

  private grow(): void {
    const old = this.cells
    this.cells = new Int32Array(2 * old.length)
    this.mask = 2 * this.mask + 1
    for (let at = 0; at < old.length; at += 3)
      if (old[at + 2]) this.write(old[at]!, old[at + 1]!, old[at + 2]!)
  }
}

export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return value ^ (value >>> 16)
}

/** A key is the sum of such numbers, one for each thing in it, so that a draw or a discard is one addition. */
export const keyParts = (count: number, seed: number): Int32Array =>
  Int32Array.from({ length: count }, (_, index) => scramble(Math.imul(seed * count + index, 0x9e3779b9)))
