// The VM collects garbage, which takes about 2 ms, after every 16 KB allocated, calls' frames
// included. Bringing that on early, in a wait with time to spare, keeps it out of the frames.
import { millis } from "./natives"
import { renewSpareBlock } from "./spare-block"
import { idleOnBus } from "./spi-bus"

const COLLECT_AFTER_BYTES = 9000
const REPAINT_GARBAGE_BYTES = 24000
const COLLECTION_MS = 2
const MAX_BAITS = 16

/** Roughly what has been allocated since the last collection. */
let garbageBytes = 0

export function noteGarbage(bytes: number): void {
  garbageBytes += bytes
}

/** What the new screen allocates next then fills low gaps, and leaves large blocks whole. */
export async function collectAfterRepaint(): Promise<void> {
  if (garbageBytes > REPAINT_GARBAGE_BYTES) await collectGarbage()
}

export function collectionIsDue(): boolean {
  return garbageBytes > COLLECT_AFTER_BYTES
}

/** The VM has no call for this. So allocate until the clock jumps, which is the collection. */
export async function collectGarbage(): Promise<void> {
  garbageBytes = 0
  for (let bait = 0, beforeMs = 0; bait <= MAX_BAITS; bait++) {
    await idleOnBus(0)
    const nowMs = millis()
    if (bait && nowMs - beforeMs >= COLLECTION_MS) return
    beforeMs = nowMs
    renewSpareBlock()
  }
}
