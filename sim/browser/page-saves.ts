// The page's saves: where they are kept, what the player is told, and the tools that move them.
import { formatSavedFlash, readSavedFlash } from "../../tools/saves/saved-flash"
import type { PageData } from "../publish/page-html"
import type { DesktopConsole } from "../vm/desktop-console"
import { SharedSaves, type SavePlace, type SavesNotice } from "../vm/shared-saves"
import { download, onClick, onFileChosen } from "./elements"
import { clearNotice, showNotice } from "./notices"
import { keepCopy, keyOfThisPage, readStored, store } from "./page-storage"

/** The first release kept every page's saves here. A page with none of its own starts from them. */
const SHARED_KEY = "ouroboros-flash"
const RESTORED_KEY = "ouroboros-restored"

export function openSaves(restore: PageData["restore"]): SharedSaves {
  const saves = new SharedSaves(savesInBrowser(), showSavesNotice)
  if (restore && isFirstSight(restore.id)) saves.replace(readSavedFlash(restore.text).settings)
  return saves
}

export function connectSavesTools(saves: SharedSaves, game: DesktopConsole): void {
  onClick("download-saves", () => {
    game.suspend()
    const settings = saves.isBehind() ? saves.peek() : saves.settings
    download("ouroboros-saves.txt", formatSavedFlash(settings))
  })
  const restore = (name: string, text: string): void => {
    const { settings, fault } = readSavedFlash(text)
    if (fault) throw new Error(`${name}:${fault.line}: ${fault.cause}`)
    clearNotice("refused")
    game.suspend()
    saves.replace(settings)
    void game.restart()
  }
  onFileChosen("load-saves", restore, (message) =>
    showNotice("refused", `Those saves were not loaded. ${message}.`, { isWarning: true }),
  )
}

function savesInBrowser(): SavePlace {
  const key = keyOfThisPage(SHARED_KEY)
  return {
    name: "the browser's storage",
    read: () => readStored(key) ?? readStored(SHARED_KEY),
    write: (text) => store(key, text),
    setAside: (text, reason) => {
      keepCopy(`${key}:${reason}`, text)
      return "kept in the browser"
    },
  }
}

function showSavesNotice({ kind, message, copy }: SavesNotice): void {
  const save = (): void => download(`ouroboros-saves-${kind}.txt`, copy!)
  showNotice(kind, message, {
    isWarning: kind !== "replaced",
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
