// The visitor's mazes. Each has a key of its own, so that no tab, and no damage, reaches another.
import { messageOf } from "../../../tools/input-error"
import { orElse } from "../../../tools/or-else"
import { clearNotice, showNotice } from "../notices"
import { keyOfThisPage, numbersStored, readStored, store } from "../page-storage"
import { type Draft, draftOf, textOf } from "./draft"

/** The visitor's own first maze, under the key that the one draft had. Nothing is added there. */
export const FIRST_ID = 1
const KEY = keyOfThisPage("ouroboros-draft")
/** No path holds a "#", so these keys are no other page's. */
const NUMBERED_KEY = `${KEY}#`
const LAST_EDITED_KEY = `${KEY}#last`

export interface ShelfEntry {
  id: number
  text: string
  /** Unless the text is damaged. */
  draft?: Draft
  damage?: string
}

export class Shelf {
  /** What the browser would not store. It lasts as long as the page. */
  private readonly unkept = new Map<number, string>()

  /** Whether the browser has stored every one. */
  get isKept(): boolean {
    return this.unkept.size === 0
  }

  entries(): ShelfEntry[] {
    const ids = new Set([FIRST_ID, ...numbersStored(NUMBERED_KEY), ...this.unkept.keys()])
    return [...ids].sort((one, other) => one - other).flatMap((id) => this.entry(id) ?? [])
  }

  entry(id: number): ShelfEntry | undefined {
    const text = this.unkept.get(id) ?? orElse(() => readStored(keyOf(id)), undefined)
    if (text === undefined) return undefined
    try {
      return { id, text, draft: draftOf(`maze ${id} on the shelf`, text) }
    } catch (error) {
      return { id, text, damage: messageOf(error) }
    }
  }

  lastEditedId(): number {
    return Number(orElse(() => readStored(LAST_EDITED_KEY), undefined) ?? FIRST_ID)
  }

  /** Returns its id. One that is here already, to the letter, is not added again. */
  add(draft: Draft): number {
    const entries = this.entries()
    const twin = entries.find(({ text }) => text === textOf(draft))
    const id = twin?.id ?? (entries.at(-1)?.id ?? FIRST_ID) + 1
    if (!twin) this.keep(id, draft)
    return id
  }

  edit(id: number, draft: Draft): void {
    this.keep(id, draft)
    if (id !== this.lastEditedId()) orElse(() => store(LAST_EDITED_KEY, `${id}`), undefined)
  }

  remove(id: number): void {
    this.unkept.delete(id)
    orElse(() => {
      localStorage.removeItem(keyOf(id))
      if (id === this.lastEditedId()) localStorage.removeItem(LAST_EDITED_KEY)
    }, undefined)
    this.storeUnkept()
  }

  /** `listener` hears of what other tabs do to it. */
  watch(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === null || key === KEY || key.startsWith(NUMBERED_KEY)) listener()
    })
  }

  private keep(id: number, draft: Draft): void {
    this.unkept.set(id, textOf(draft))
    this.storeUnkept()
  }

  private storeUnkept(): void {
    try {
      for (const [id, text] of this.unkept) {
        store(keyOf(id), text)
        this.unkept.delete(id)
      }
      clearNotice("shelf")
    } catch (error) {
      const message = `Your mazes are not being kept, as ${messageOf(error)}. Download them before you leave.`
      showNotice("shelf", message, { isWarning: true, isStanding: true })
    }
  }
}

function keyOf(id: number): string {
  return id === FIRST_ID ? KEY : NUMBERED_KEY + id
}
