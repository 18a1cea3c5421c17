import { existsSync } from "node:fs"
import { readText, writeWhole } from "../../tools/files"
import { messageOf } from "../../tools/input-error"
import { formatSavedFlash, parseSavedFlash } from "../vm/saved-flash"
import type { VmOptions } from "../vm/vm-host"

/** Keeps the VM's flash in a file. If that cannot be done safely, play goes on and `warn` is told. */
export function openFlashFile(
  path: string,
  warn: (warning: string) => void,
): Pick<VmOptions, "saved" | "onSave"> {
  const read = (): string | undefined => (existsSync(path) ? readText(path) : undefined)
  const attempt = <Result>(action: () => Result): Result | undefined => {
    try {
      return action()
    } catch (error) {
      warn(`Scores are not being saved: ${messageOf(error)}`)
      return undefined
    }
  }
  const opened = attempt(() => {
    let known = read()
    const saved = known === undefined ? undefined : parseSavedFlash(known)
    if (known !== undefined && !saved) throw new Error(`${path} is damaged or from a newer version`)
    const onSave = (flash: Uint8Array): void =>
      attempt(() => {
        if (read() !== known) throw new Error(`another game has written to ${path}`)
        const text = formatSavedFlash(flash)
        writeWhole(path, text)
        known = text
      })
    return { saved, onSave }
  })
  return opened ?? {}
}
