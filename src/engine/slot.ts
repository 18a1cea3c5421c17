// Saved games: where one is kept, and how the player gets back to it.
import { showBusy } from "./busy"
import type { Shell } from "./cartridge"
import { type Action, type MenuItem, openMenu, menuItem, showNotice } from "./menu"
import { SavedRecord } from "./saved-record"
import type { Stage } from "./stage"

/** Stands in for data that only storage holds. */
const SHELVED: Buffer = hex`8953`

/**
 * A place for one saved game. It has `data` if it holds one, but the heap keeps only a line about that.
 * Each kind names its own methods to pack and unpack, or the optimiser would take one's game for another's.
 */
export class Slot extends SavedRecord {
  /** Says which game it holds. */
  summary = ""
  /** Higher for a game that was saved later. It is 0 if an earlier release saved it. */
  serial = 0
  /** Tells apart the games of a cartridge that has several modes. */
  kind = 0

  /** Call once it has been loaded, saved or fetched. What could not be stored stays in memory. */
  shelve(stage: Stage): void {
    stage.lastSaveSerial = Math.max(stage.lastSaveSerial, this.serial)
    if (this.isStored && this.data.length) this.data = SHELVED
  }

  /** Returns whether `data` is at hand again. */
  async fetch(stage: Stage): Promise<boolean> {
    if (this.data === SHELVED) await stage.vault.read(this)
    return this.data !== SHELVED
  }
}

/** The slots that hold a game of that kind, the latest first. Only release 2 could leave two. */
export function savedAmong<Place extends Slot>(slots: Place[], kind: number): Place[] {
  const saved: Place[] = []
  for (const slot of slots) {
    if (!slot.data.length || slot.kind !== kind) continue
    saved.push(slot)
    if (slot.serial <= saved[0].serial) continue
    saved[saved.length - 1] = saved[0]
    saved[0] = slot
  }
  return saved
}

/** `resume` has the slot's data at hand, and returns false if its level is not on this console. */
export function continueFrom(
  shell: Shell,
  slot: Slot,
  missingHeading: string,
  resume: () => Promise<boolean>,
): void {
  const stage = shell.stage
  showBusy(stage, "Loading...", async (): Promise<void> => {
    const isAtHand = await slot.fetch(stage)
    if (!isAtHand || !(await resume())) {
      const lines = ["The save is kept", "until it can be", "played again."]
      showNotice(stage, isAtHand ? missingHeading : "Cannot load", lines, shell.showMenu)
    }
    slot.shelve(stage)
  })
}

/** The one question before the first of `saved` is ended. With none, it asks nothing. */
export function offerSavedGames<Place extends Slot>(
  shell: Shell,
  heading: string,
  saved: Place[],
  resume: (slot: Place) => void,
  startAfresh: Action,
): void {
  const items: MenuItem[] = []
  saved.forEach((slot: Place): void => {
    const label = items.length ? "Or " + slot.summary : "Continue"
    items.push(menuItem(label, (): void => resume(slot)))
  })
  items.push(menuItem("New game", startAfresh))
  if (!saved.length) startAfresh()
  else {
    const lines = [saved[0].summary, "A new game ends it."]
    openMenu(shell.stage, heading, lines, items, shell.showMenu)
  }
}
