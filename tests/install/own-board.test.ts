// The manual's own board files, from an installed package, on the real firmware.
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { expect, it } from "vitest"
import { PROJECT_ROOT } from "../../tools/folders"
import { runProgram } from "../support/command"
import { BOOTROM, hasFirmware } from "../support/emulator"
import { placesOf } from "../support/read-screen"
import { scratchFolder } from "../support/scratch"

const PNG_SCALE = 2

/** The 80x64 picture in the middle of the glass. */
function pictureIn(path, scale) {
  const { width, height, data } = PNG.sync.read(readFileSync(path))
  const step = PNG_SCALE * scale
  const [left, top] = [(width - 80 * step) / 2, (height - 64 * step) / 2]
  const rgb = Uint32Array.from({ length: 80 * 64 }, (_, at) =>
    data.readUIntBE(4 * ((top + step * Math.floor(at / 80)) * width + left + step * (at % 80)), 3),
  )
  return { widthPx: 80, heightPx: 64, rgb }
}

it.skipIf(!hasFirmware)("each board file in the manual plays on the emulator", async () => {
  const cwd = scratchFolder()
  const run = async (program, ...args) => {
    const { status, stdout, stderr } = await runProgram(program, args, { cwd })
    expect(status, stderr).toBe(0)
    return stdout
  }
  writeFileSync(join(cwd, "package.json"), "{}")
  const tarball = (await run("npm", "pack", "--silent", PROJECT_ROOT)).trim()
  await run("npm", "install", "--prefer-offline", "--no-audit", "--ignore-scripts", `./${tarball}`)
  const manual = readFileSync(join(cwd, "node_modules/ouroboros-snake/docs/boards.md"), "utf8")
  const examples = [...manual.matchAll(/```json\n([^`]*)```/g)].map((match) => match[1])
  expect(examples).toHaveLength(2)
  for (const example of examples) {
    writeFileSync(join(cwd, "my board.json"), example)
    const ouroboros = (...args) => run("npx", "ouroboros", ...args, "--board", "my board.json")
    const { scale } = JSON.parse(await run("npx", "ouroboros", "check", "my board.json", "--json"))
    await ouroboros("build", "--firmware", process.env.OUROBOROS_FIRMWARE, "--out", "game.uf2")
    // Into Classic, up, and on into the wall.
    await ouroboros(
      ...["emulate", "game.uf2", "--bootrom", BOOTROM, "--press", "2800:a,3300:a,3800:up"],
      ...["--seconds", "5.9", "--png", "end.png"],
    )
    expect(placesOf(pictureIn(join(cwd, "end.png"), scale), "Hit the wall")).toHaveLength(1)
  }
})
