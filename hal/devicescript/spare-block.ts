// `spiSendImage` takes a kilobyte from the heap for each call, and the heap is never compacted. So
// a block of that size is held at all other times. When an allocation finds no room, the VM
// collects garbage and tries again, and then finds the block that was let go just before.

/** With its header, a little more than `spiSendImage` asks for. */
const SPARE_BYTES = 1072

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- holding it is its use
let spare: Buffer | undefined

/** Allocate nothing between this and the call that needs the block, not even a function's frame. */
export function releaseSpareBlock(): void {
  spare = undefined
}

/** Cannot fail while the last block is held, or has only just been freed. */
export function renewSpareBlock(): void {
  spare = undefined
  spare = Buffer.alloc(SPARE_BYTES)
}
