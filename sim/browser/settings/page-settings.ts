// The page's own settings, which no console has. docs/formats.md has their stored form.
import * as z from "zod"
import { messageOf } from "../../../tools/input-error"
import { parseJson } from "../../../tools/json/parse-json"
import { orElse } from "../../../tools/or-else"
import { clearNotice, showNotice } from "../notices"
import { keepCopy, keyOfThisPage, readStored, store } from "../page-storage"
import { type Bindings, SLOTS, USUAL_BINDINGS } from "./key-bindings"

const VERSION = 1
const KEY = keyOfThisPage("ouroboros-page")
const NOTICE = "settings"

const keySchema = z.object({ code: z.string(), label: z.string() })
const schema = z.object({
  version: z.literal(VERSION),
  muted: z.boolean(),
  keys: z.object(Object.fromEntries(SLOTS.map((slot) => [slot, keySchema]))),
})

export class PageSettings {
  muted = false
  keys: Bindings = USUAL_BINDINGS
  private readonly followers: (() => void)[] = []

  constructor() {
    this.load()
    addEventListener("storage", ({ key }) => key === KEY && this.load())
  }

  /** `show` runs now, and after each change here or in another tab. */
  follow(show: () => void): void {
    this.followers.push(show)
    show()
  }

  change(changes: Partial<Pick<PageSettings, "muted" | "keys">>): void {
    this.take(changes)
    try {
      store(KEY, JSON.stringify({ version: VERSION, muted: this.muted, keys: this.keys }))
      clearNotice(NOTICE)
    } catch (error) {
      warn(`This setting lasts until you leave, as ${messageOf(error)}.`)
    }
  }

  private load(): void {
    const text = orElse(() => readStored(KEY), undefined)
    if (text === undefined) return
    try {
      const { muted, keys } = parseJson("the page's settings", text, schema).value
      this.take({ muted, keys: keys as Bindings })
    } catch (error) {
      orElse(() => keepCopy(`${KEY}:damaged`, text), undefined)
      warn(`The usual keys and sound apply (${messageOf(error)}).`)
    }
  }

  private take(changes: object): void {
    Object.assign(this, changes)
    for (const show of this.followers) show()
  }
}

function warn(message: string): void {
  showNotice(NOTICE, message, { isWarning: true })
}
