// The stock VM's flash is a file, which it rewrites in place. So that is only a working copy, and
// the saves are kept with the terminal's.
import { readFileSync, unwatchFile, watchFile } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "../../tools/files"
import { INDEX_BYTES, STORE_BYTES } from "../../tools/image/store"
import { erased } from "../../tools/image/uf2"
import { InputError, messageOf } from "../../tools/input-error"
import { orElse } from "../../tools/or-else"
import { formatSavedFlash } from "../../tools/saves/saved-flash"
import { readStoreIndex, type Settings, writeStoreIndex } from "../../tools/saves/store-index"
import type { SharedSaves } from "../vm/shared-saves"

const POLL_INTERVAL_MS = 250

export class StockFlash {
  private readonly path: string

  /** For a VM that will run in `folder`. `restored` takes the place of the saves so far. */
  constructor(
    folder: string,
    private readonly saves: SharedSaves,
    restored?: Settings,
  ) {
    this.path = join(folder, ".devicescript/flash/sim.bin")
    if (restored) {
      // Saves that do not fit must replace nothing.
      flashOf(restored)
      saves.replace(restored)
    }
    writeWhole(this.path, flashOf(saves.load()))
    watchFile(this.path, { interval: POLL_INTERVAL_MS }, this.keep)
  }

  /** Once the VM has stopped. */
  close(): void {
    unwatchFile(this.path, this.keep)
    this.keep()
  }

  private readonly keep = (): void => {
    const flash = orElse(() => readFileSync(this.path), undefined)
    // A file that is this short is being written, and will change again.
    if (!flash || flash.length < INDEX_BYTES) return
    const { settings, damage } = readStoreIndex(flash.subarray(0, INDEX_BYTES))
    if (!damage && formatSavedFlash(settings) !== formatSavedFlash(this.saves.settings))
      this.saves.save(settings)
  }
}

/** It is the size of a console's store, which is a quarter of the terminal's. */
function flashOf(settings: Settings): Buffer {
  const flash = erased(STORE_BYTES)
  try {
    flash.set(writeStoreIndex(settings, STORE_BYTES))
  } catch (error) {
    throw new InputError(`${messageOf(error)} in the stock simulator; --terminal has more room`)
  }
  return flash
}
