// Each allocation, a call's frame included, makes the VM refill all the rest of the free block
// that it came from. Cutting the heap into small blocks therefore makes every call several times
// cheaper (docs/performance.md). The top of the heap stays whole, for larger buffers.
// It is sized for the RP2040's 64 KB. Import it first, before other modules take their memory.

const BLOCK_BYTES = 3000
const BLOCK_COUNT = 12
const POST_BYTES = 32
const COLLECTION_TRIGGER_BYTES = 16400
const BAIT_BYTES = 1000
const PLUG_COUNT = 100

/** Never freed, so the blocks between them never merge. */
const posts: Buffer[] = []

function fenceHeap(): void {
  const scaffolding: Buffer[] = []
  scaffolding[PLUG_COUNT + BLOCK_COUNT] = posts[BLOCK_COUNT] = Buffer.alloc(0)
  // Collect start-up's garbage and plug the gaps that it leaves, or the posts would fall into them.
  Buffer.alloc(COLLECTION_TRIGGER_BYTES)
  for (let plug = 0; plug < PLUG_COUNT; plug++) scaffolding[plug] = Buffer.alloc(POST_BYTES)
  for (let block = 0; block < BLOCK_COUNT; block++) {
    scaffolding[PLUG_COUNT + block] = Buffer.alloc(BLOCK_BYTES)
    posts[block] = Buffer.alloc(POST_BYTES)
  }
}

fenceHeap()
// Collect the scaffolding now, or the next modules' memory would be strewn over the top.
for (let bytes = 0; bytes < COLLECTION_TRIGGER_BYTES; bytes += BAIT_BYTES) Buffer.alloc(BAIT_BYTES)
