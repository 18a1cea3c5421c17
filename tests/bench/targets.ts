// What the benchmark holds the consoles to.

export const CLASSIC_FRAME_MS = { atMost: 4.2 }
export const GLIDING_FRAME_MS = { atMost: 5.5 }
export const WORST_CLASSIC_FRAME_MS = { atMost: 15 }
export const WORST_GLIDING_FRAME_MS = { atMost: 20 }
export const WORST_CASTLE_STEP_MS = { atMost: 10 }
export const CHANGE_OF_MENU_MS = { atMost: 100 }
export const CHANGE_OF_SCREEN_MS = { atMost: 150 }
export const STILL_AWAKE_PERCENT = { atMost: 7 }
export const LIVE_HEAP_KB = { atMost: 46 }
export const FREE_BLOCK_BYTES = { atLeast: 2500 }
export const STALLED_PERCENT = { atMost: 1 }
export const UPDATE_OVER_USB_SECONDS = { atMost: 3 }
export const NONE = { atMost: 0 }
