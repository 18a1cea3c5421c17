import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { loadMazes } from "../../../../tools/assets/content"
import { OPEN } from "../../../support/mazes"
import { scratchFolder } from "../../../support/scratch"
import { ShippedConsole } from "../../../support/shipped-console"

it("offers the player's own levels after the campaign, unlocked", async () => {
  const folder = scratchFolder()
  for (const name of ["10.txt", "9.txt"]) writeFileSync(join(folder, name), OPEN)
  const player = await (
    await (await ShippedConsole.start({ mazes: loadMazes(folder) })).tap("A")
  ).choose("Maze")
  expect(player.labels.filter((_, level) => !player.scene.itemAt(level).disabled)).toEqual([
    "1. Two Stones",
    "17. 9",
    "18. 10",
  ])
  expect((await player.choose("18. 10")).game.level).toBe(17)
})
