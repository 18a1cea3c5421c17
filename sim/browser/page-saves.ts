// The page's saves: where they are kept, what the player is told, and the tools that move them.
import { orElse } from "../../tools/or-else"
import { formatSavedFlash, readSavedFlash } from "../../tools/saves/saved-flash"
import type { PageData } from "../publish/page-html"
import type { DesktopConsole } from "../vm/desktop-console"
import { SharedSaves, type SavePlace, type SavesNotice } from "../vm/shared-saves"
import { byId, download, onClick, onFileChosen } from "./elements"
import { clearNotice, showNotice } from "./notices"
import { keepCopy, keyOfThisPage, numbersStored, readStored, store } from "./page-storage"
import { ask } from "./question"
import { summaryOfSaves } from "./saves-summary"

/** The first release kept every page's saves here. A page with none of its own starts from them. */
const SHARED_KEY = "ouroboros-flash"
const RESTORED_KEY = "ouroboros-restored"
const KEY = keyOfThisPage(SHARED_KEY)
/** With a number: what each load replaced, the latest highest. */
const UNDO_KEY = `${KEY}:undo-`
/** A later word on loading takes the place of an earlier one. */
const LOAD_NOTICE = "replaced"

const IN_BROWSER: SavePlace = {
  name: "the browser's storage",
  read: () => readStored(KEY) ?? readStored(SHARED_KEY),
  write: (text) => store(KEY, text),
  setAside: (text, reason) => {
    keepCopy(`${KEY}:${reason}`, text)
    return "kept in the browser"
  },
}

export function openSaves(restore: PageData["restore"]): SharedSaves {
  const saves = new SharedSaves(IN_BROWSER, showSavesNotice, () => clearNotice("failed"))
  if (restore && isFirstSight(restore.id)) replaceUndoably(saves, restore.text)
  return saves
}

export function connectSavesTools(saves: SharedSaves, game: DesktopConsole): void {
  const present = (): string => {
    game.suspend()
    return formatSavedFlash(saves.isBehind() ? saves.peek() : saves.settings)
  }
  const mayReplace = (heading: string, holder: string, text: string): Promise<boolean> => {
    const lines = [`${holder} ${summaryOf(text)}.`, `Here now: ${summaryOf(present())}.`]
    return ask(heading, lines, "Replace my saves")
  }
  const finish = async (isDone: boolean, message: string, action: Action): Promise<void> => {
    showUndoButton()
    if (isDone) clearNotice("damaged")
    await game.restart()
    if (isDone) showNotice(LOAD_NOTICE, message, { action })
    else refuse("The browser would not store them")
  }
  const undo = async (): Promise<void> => {
    const key = latestUndoKey()
    if (!key) return showNotice(LOAD_NOTICE, "There is no load to undo.")
    const text = readStored(key)!
    if (!(await mayReplace("Undo the last load?", "Before it, you had", text))) return
    const replaced = present()
    const isDone = replaceWith(saves, text)
    if (isDone) localStorage.removeItem(key)
    const save = (): void => download("ouroboros-saves-replaced.txt", replaced)
    const message = `Your earlier saves are back: ${summaryOf(text)}.`
    await finish(isDone, message, ["Download the others", save])
  }
  const load = async (name: string, text: string): Promise<void> => {
    clearNotice(LOAD_NOTICE)
    const { settings, fault } = readSavedFlash(text)
    if (fault) throw new Error(`${name}:${fault.line}: ${fault.cause}`)
    if (!(await mayReplace(`Load ${name}?`, "It holds", text))) return
    const isDone = replaceUndoably(saves, formatSavedFlash(settings))
    await finish(isDone, `Loaded ${name}: ${summaryOf(text)}.`, ["Undo", () => void undo()])
  }
  onClick("download-saves", () => download("ouroboros-saves.txt", present()))
  onClick("undo-load", () => void undo())
  onFileChosen("load-saves", load, refuse)
  addEventListener("storage", showUndoButton)
  showUndoButton()
}

type Action = [label: string, run: () => void]

function refuse(cause: string): void {
  showNotice(LOAD_NOTICE, `Those saves were not loaded. ${cause}.`, { isWarning: true })
}

function summaryOf(text: string): string {
  return summaryOfSaves(readSavedFlash(text).settings)
}

/** Returns whether a program that starts now gets these. */
function replaceWith(saves: SharedSaves, text: string): boolean {
  const { settings } = readSavedFlash(text)
  saves.replace(settings, text)
  return formatSavedFlash(saves.load()) === formatSavedFlash(settings)
}

function replaceUndoably(saves: SharedSaves, text: string): boolean {
  const before = orElse(IN_BROWSER.read, undefined) ?? formatSavedFlash(new Map())
  const isDone = replaceWith(saves, text)
  const number = (numbersStored(UNDO_KEY).at(-1) ?? 0) + 1
  if (isDone) orElse(() => store(UNDO_KEY + number, before), undefined)
  return isDone
}

function latestUndoKey(): string | undefined {
  const number = numbersStored(UNDO_KEY).at(-1)
  return number === undefined ? undefined : UNDO_KEY + number
}

function showUndoButton(): void {
  byId("undo-load").hidden = !latestUndoKey()
}

function showSavesNotice({ kind, message, copy }: SavesNotice): void {
  const save = (): void => download(`ouroboros-saves-${kind}.txt`, copy!)
  showNotice(kind, message, {
    isWarning: kind !== "replaced",
    isStanding: true,
    action: copy === undefined ? undefined : ["Download", save],
  })
}

/** `play --saves` puts them back once, and not on each reload. */
function isFirstSight(id: string): boolean {
  try {
    if (readStored(RESTORED_KEY) === id) return false
    store(RESTORED_KEY, id)
  } catch {
    // With no storage there is nothing to write over, and the keeper will say so.
  }
  return true
}
