// Keeps the VM's settings in a place that may be damaged, may fail, and may be shared with another
// tab or terminal. Whatever happens there, play goes on and nothing stored is written over unread.
import { messageOf } from "../../tools/input-error"
import { hexOf } from "../../tools/saves/bytes"
import { recordOf } from "../../tools/saves/record-keys"
import { formatSavedFlash, readSavedFlash } from "../../tools/saves/saved-flash"
import type { Settings } from "../../tools/saves/store-index"

/** A file, or a key of the browser's storage. Each method throws if it fails. */
export interface SavePlace {
  readonly name: string
  read(): string | undefined
  write(text: string): void
  /** Copies the text that was just read to where nothing will replace it, and says where. */
  setAside(text: string, reason: "damaged" | "replaced"): string
}

export interface SavesNotice {
  /** A later notice of the same kind outdates this one. */
  kind: "failed" | "damaged" | "replaced"
  message: string
  /** The text that has been set aside. */
  copy?: string
}

export class SharedSaves {
  /** As the running program last had them. */
  settings: Settings = new Map()
  /** The text that `settings` agree with. */
  private knownText: string | undefined
  /** Whether the place holds records that the running program has not seen. */
  private hasMissedRecords = false
  /** What the place held when it last took a write, or was loaded. */
  private base: Settings = new Map()

  constructor(
    private readonly place: SavePlace,
    private readonly tell: (notice: SavesNotice) => void,
    /** Hears of each write that the place takes, which outdates a notice that it has failed. */
    private readonly onWritten: () => void = () => {},
  ) {}

  /** For a program that is about to start. */
  load(): Settings {
    this.hasMissedRecords = false
    this.attempt(() => {
      this.knownText = this.place.read()
      this.base = this.settings = this.settingsOf(this.knownText)
    })
    return this.settings
  }

  /** What is stored now, which the running program may not have seen. */
  peek(): Settings {
    return readSavedFlash(this.place.read() ?? "").settings
  }

  /** Stores each record that has changed, unless someone else has changed that record too. */
  save(settings: Settings): void {
    this.settings = settings
    this.attempt(() => {
      const text = this.place.read()
      const merged = mergeRecords(this.base, settings, this.settingsOf(text))
      const mergedText = formatSavedFlash(merged)
      this.place.write(mergedText)
      this.onWritten()
      this.hasMissedRecords = mergedText !== formatSavedFlash(settings)
      this.knownText = mergedText
      this.base = settings
    })
  }

  /** Puts these in the place of all that is stored. The program must then start again. */
  replace(settings: Settings, text: string = formatSavedFlash(settings)): void {
    this.settings = settings
    this.attempt(() => {
      const old = this.place.read()
      if (old !== undefined && old !== text) {
        const message = `The saves that were here before are ${this.place.setAside(old, "replaced")}.`
        this.tell({ kind: "replaced", message, copy: old })
      }
      this.place.write(text)
      this.onWritten()
    })
  }

  /** Whether someone else has saved, so that the program must start again before it plays on. */
  isBehind(): boolean {
    try {
      return this.hasMissedRecords || this.place.read() !== this.knownText
    } catch {
      return false
    }
  }

  private settingsOf(text: string | undefined): Settings {
    if (text === undefined) return new Map()
    const { settings, fault } = readSavedFlash(text)
    if (!fault) return settings
    const { name } = this.place
    if (fault.isNewer) throw new Error(`${name} stays untouched, as ${fault.cause}`)
    const message =
      `Your saves are damaged (${name}, line ${fault.line}: ${fault.cause}). ` +
      `The whole records live on, and the damaged text is ${this.place.setAside(text, "damaged")}.`
    this.tell({ kind: "damaged", message, copy: text })
    // Damage done during play takes nothing that the program still holds.
    return new Map([...this.base, ...settings])
  }

  private attempt(action: () => void): void {
    try {
      action()
    } catch (error) {
      this.tell({ kind: "failed", message: `Scores are not being saved: ${messageOf(error)}.` })
    }
  }
}

function mergeRecords(base: Settings, ours: Settings, theirs: Settings): Settings {
  const keys = [...new Set([...base.keys(), ...ours.keys(), ...theirs.keys()])]
  const valueOf = (settings: Settings, key: string): string =>
    hexOf(settings.get(key) ?? new Uint8Array())
  const changedByThem = new Set(
    keys.filter((key) => valueOf(theirs, key) !== valueOf(base, key)).map(recordOf),
  )
  return new Map(
    keys.flatMap((key): [string, Uint8Array][] => {
      const value = (changedByThem.has(recordOf(key)) ? theirs : ours).get(key)
      return value ? [[key, value]] : []
    }),
  )
}
