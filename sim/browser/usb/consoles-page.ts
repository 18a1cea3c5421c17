// The USB buttons on a site's page of consoles. Without Web Serial, the page has only its files.
import { checkFitsConsole } from "../../../tools/cable/write-records"
import { orElse } from "../../../tools/or-else"
import { countRecords } from "../../../tools/saves/record-keys"
import { formatSavedFlash, readSavedFlash } from "../../../tools/saves/saved-flash"
import type { Settings } from "../../../tools/saves/store-index"
import { byId, download, onClick, onFileChosen } from "../elements"
import { showNotice } from "../notices"
import { keepCopy, keyOfThisPage } from "../page-storage"
import { complain, runJob, showProgress, tell } from "./run-job"
import { hasWebSerial } from "./web-serial"

const BACKUP_NAME = "ouroboros-console-saves.txt"
const REPLACED_NAME = "ouroboros-console-saves-replaced.txt"

function update(): Promise<void> {
  const boardId = byId<HTMLSelectElement>("usb-board").value || undefined
  return runJob((jobs, port) => jobs.update(port, { boardId, onProgress: showProgress }))
}

function backUp(): Promise<void> {
  return runJob(async (jobs, port) => {
    const { settings, caveat } = await jobs.backUp(port)
    download(BACKUP_NAME, formatSavedFlash(settings))
    return `Downloaded ${recordsIn(settings)}. ${caveat}`
  })
}

/** A port can be asked for only in answer to a click, so restoring takes a second one. */
function offerToRestore(name: string, text: string): void {
  const { settings, fault } = readSavedFlash(text)
  if (fault) throw new Error(`${name}:${fault.line}: ${fault.cause}`)
  checkFitsConsole(name, settings)
  const restore = (): Promise<void> =>
    runJob(async (jobs, port) => {
      await jobs.restore(port, settings, setAside)
      return `Restored ${recordsIn(settings)} from ${name}.`
    })
  const offer = `${name} holds ${recordsIn(settings)}, to take the place of the console's.`
  tell(offer, ["Restore", () => void restore()])
}

function setAside(old: Settings): void {
  const text = formatSavedFlash(old)
  const save = (): void => download(REPLACED_NAME, text)
  orElse(() => keepCopy(`${keyOfThisPage("ouroboros-console")}:replaced`, text), undefined)
  save()
  const message = `The saves that were on the console are downloaded as ${REPLACED_NAME}.`
  showNotice("replaced", message, { action: ["Download again", save] })
}

function recordsIn(settings: Settings): string {
  const count = countRecords(settings.keys())
  return `${count} record${count === 1 ? "" : "s"}`
}

if (hasWebSerial) {
  byId("usb").hidden = false
  onClick("usb-update", () => void update())
  onClick("usb-backup", () => void backUp())
  onFileChosen("usb-restore", offerToRestore, (cause) => complain(`Nothing was restored. ${cause}`))
}
