// The one place where a board waits. Meanwhile it reads the buttons and collects garbage.
import { collectGarbage, collectionIsDue, noteGarbage } from "./collector"
import { HAS_SECOND_BUTTONS } from "./fittings"
import { buttons, pollButtons, secondButtons, settledAtMs } from "./gpio-buttons"
import { millis } from "./natives"
import { idleOnBus, longestIdleMs, MAX_IDLE_MS } from "./spi-bus"

/** The frames of the calls in one turn of the loop, if it draws nothing. */
const GARBAGE_PER_TURN_BYTES = 300
const COLLECTION_ROOM_MS = 3

/**
 * Waits until `dueMs` or a press, and returns the time. A loop that is late still sees its buttons.
 * @hot
 */
export async function waitUntil(dueMs: number): Promise<number> {
  noteGarbage(GARBAGE_PER_TURN_BYTES)
  // The buttons have gone unread through the frame, so the first wait is none.
  for (let ms = 0; ;) {
    const nowMs = await idle(ms)
    ms = dueMs - nowMs
    if (ms <= 0 || buttons.queue) return nowMs
    // The second player's presses may stay in their queue, so only a new one counts.
    if (HAS_SECOND_BUTTONS) if (nowMs < settledAtMs && secondButtons.queue) return nowMs
    if (collectionIsDue() && ms > COLLECTION_ROOM_MS) {
      await collectGarbage()
      ms = 0
    }
  }
}

/** Waits for at least `ms`, less the clock's step of 1 ms, whatever is pressed. */
export async function delay(ms: number): Promise<void> {
  // The clock stands still until the fiber yields, so count from the end of a first wait.
  let nowMs = await idle(0)
  const dueMs = nowMs + ms
  while (nowMs < dueMs) nowMs = await idle(dueMs - nowMs)
}

/**
 * Waits for about `ms` or less, reading the buttons, and returns the time.
 * @hot
 */
async function idle(ms: number): Promise<number> {
  // Reading the clock is slow, so it is left until a button changes or the end may be near.
  for (;;) {
    await idleOnBus(ms < MAX_IDLE_MS ? ms : MAX_IDLE_MS)
    if (pollButtons() || (ms -= longestIdleMs) < MAX_IDLE_MS) return millis()
  }
}
