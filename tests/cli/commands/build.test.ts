import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { loadSaves } from "../../../sim/saves/load-saves"
import { formatSavedFlash } from "../../../tools/saves/saved-flash"
import { SETTINGS } from "../../support/backups"
import { ouroboros, standInFirmware } from "../../support/command"
import { scratchFolder, writeScratch } from "../../support/scratch"

describe("the command", () => {
  const firmware = writeScratch("firmware.uf2", standInFirmware())

  it("builds the desktop's saves into an image, other games' records included", async () => {
    const [saves, out] = [
      writeScratch("saves.txt", formatSavedFlash(SETTINGS)),
      join(scratchFolder(), "game.uf2"),
    ]
    await ouroboros("build", "--firmware", firmware, "--saves", saves, "--out", out)
    expect((await loadSaves(out)).settings).toEqual(SETTINGS)
  })
})

it("build writes the bytecode alone, with no firmware", async () => {
  const out = join(scratchFolder(), "new folder", "game.devs")
  await ouroboros("build", "--bytecode-only", "--out", out)
  expect(existsSync(out) && readFileSync(out).toString("latin1", 0, 4)).toBe("DevS")
})
