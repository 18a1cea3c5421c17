// The one place where a board waits. Meanwhile it reads the buttons and collects garbage.
import { collectGarbage, collectionIsDue, noteGarbage } from "./collector"
import { HAS_SECOND_BUTTONS } from "./fittings"
import { buttons, pollButtons, secondButtons, settledAtMs } from "./gpio-buttons"
import { millis } from "./natives"
import { idleOnBus } from "./spi-bus"

const GARBAGE_PER_WAIT_BYTES = 150
const COLLECTION_ROOM_MS = 4

/**
 * Waits until `dueMs` or a press, and returns the time. A loop that is late still sees its buttons.
 * @hot
 */
export async function waitUntil(dueMs: number): Promise<number> {
  let nowMs = millis()
  if (dueMs < nowMs || buttons.queue) dueMs = nowMs
  for (;;) {
    let ms = dueMs - nowMs
    if (collectionIsDue() && ms > COLLECTION_ROOM_MS) {
      await collectGarbage()
      ms = 0
    }
    nowMs = await idle(ms)
    if (nowMs >= dueMs) return nowMs
    // Only a button that has just changed can have made a press, and this is quicker to ask.
    if (nowMs >= settledAtMs) continue
    if (buttons.queue) return nowMs
    if (HAS_SECOND_BUTTONS) if (secondButtons.queue) return nowMs
  }
}

/** Waits for at least `ms`, less the clock's step of 1 ms, whatever is pressed. */
export async function delay(ms: number): Promise<void> {
  // The clock stands still until the fiber yields, so count from the end of a first wait.
  let nowMs = await idle(0)
  const dueMs = nowMs + ms
  while (nowMs < dueMs) nowMs = await idle(dueMs - nowMs)
}

/** @hot */
async function idle(ms: number): Promise<number> {
  await idleOnBus(ms)
  noteGarbage(GARBAGE_PER_WAIT_BYTES)
  const nowMs = millis()
  pollButtons(nowMs)
  return nowMs
}
