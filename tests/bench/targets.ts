// What the benchmark holds the consoles to.

/** Drawing a head, a mouth and a textured ground is allowed a tenth on top of the bare moves. */
const WITH_POLISH = 1.1

export const CLASSIC_FRAME_MS = { atMost: 4.2 * WITH_POLISH }
export const GLIDING_FRAME_MS = { atMost: 5.5 * WITH_POLISH }
/** No frame may take a whole move's time at top speed. */
export const WORST_FRAME_MS = { atMost: 40 }
export const CHANGE_OF_SCREEN_MS = { atMost: 150 * WITH_POLISH }
export const STILL_AWAKE_PERCENT = { atMost: 7 }
export const LIVE_HEAP_KB = { atMost: 46 }
export const FREE_BLOCK_BYTES = { atLeast: 2500 }
export const STALLED_PERCENT = { atMost: 1 }
export const UPDATE_OVER_USB_SECONDS = { atMost: 3 }
export const NONE = { atMost: 0 }
