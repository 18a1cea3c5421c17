// The player's choice of colours, for the pictures that the page draws without the VM.
import { inheritOptions, newOptionsRecord } from "../../src/console/options"
import { Stage } from "../../src/engine/stage"
import { SAFE_PALETTE, USUAL_PALETTE } from "../../src/generated/inks"
import type { Settings } from "../../tools/saves/store-index"
import { MemoryHandheld, MemoryStorage } from "../node/memory-handheld"

let palette: Buffer = USUAL_PALETTE

export function playersPalette(): Buffer {
  return palette
}

/** Reads the options as a console does at power-on, from a copy of the saves. */
export async function learnColors(settings: Settings): Promise<void> {
  const values = new Map([...settings].map(([key, value]) => [key, Buffer.from(value)]))
  const stage = new Stage(new MemoryHandheld(new MemoryStorage(values)))
  const options = newOptionsRecord()
  await stage.vault.load(options)
  await inheritOptions(stage, options)
  palette = options.value.safeColors ? SAFE_PALETTE : USUAL_PALETTE
}
