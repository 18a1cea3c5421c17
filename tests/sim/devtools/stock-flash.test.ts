import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { StockFlash } from "../../../sim/devtools/stock-flash"
import { savesFile } from "../../../sim/terminal/saves-file"
import { SharedSaves } from "../../../sim/vm/shared-saves"
import { freshIndex, INDEX_BYTES } from "../../../tools/image/store"
import { InputError } from "../../../tools/input-error"
import { readStoreIndex } from "../../../tools/saves/store-index"
import { SETTINGS } from "../../support/backups"
import { scratchFolder } from "../../support/scratch"

const LATER = new Map([...SETTINGS, ["later", Uint8Array.of(1)]])

function playerWithSaves() {
  const folder = scratchFolder()
  const open = () => new SharedSaves(savesFile(folder), () => {})
  open().replace(SETTINGS)
  return { folder, open, vmFile: join(folder, ".devicescript/flash/sim.bin") }
}

it.each([
  ["a whole store", freshIndex(LATER), LATER],
  ["half a file", freshIndex().subarray(0, INDEX_BYTES - 1), SETTINGS],
  ["noise", Buffer.alloc(INDEX_BYTES, 0x37), SETTINGS],
])("the stock VM starts from the terminal's saves, and leaving %s loses none", (_, left, kept) => {
  const { folder, open, vmFile } = playerWithSaves()
  const flash = new StockFlash(folder, open())
  const given = Uint8Array.from(readFileSync(vmFile).subarray(0, INDEX_BYTES))
  writeFileSync(vmFile, left)
  flash.close()
  expect([readStoreIndex(given).settings, open().load()]).toEqual([SETTINGS, kept])
})

it("saves that are too large for the stock VM replace nothing", () => {
  const { folder, open } = playerWithSaves()
  const large = new Map(Array.from({ length: 50 }, (_, key) => [`${key}`, new Uint8Array(216)]))
  expect(() => new StockFlash(folder, open(), large)).toThrow(InputError)
  expect(open().load()).toEqual(SETTINGS)
})
