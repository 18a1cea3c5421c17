import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { describe, expect, it } from "vitest"
import { json, ouroboros } from "../../support/command"
import { scratchFolder, writeScratch } from "../../support/scratch"

const runDuel = (...flags) => ouroboros("run", "--mode", "duel", "--json", ...flags)

describe("run --mode duel", () => {
  it("takes its flags", async () => {
    const { stdout } = await runDuel("--player", "3", "--rival", "1")
    expect(JSON.parse(stdout)).toMatchObject({ winner: "player", rivalSnake: expect.any(Array) })
  })

  it.each([
    [["--rival", "4"], "from 1 to 3"],
    [["--rival", "1", "--keys2", "U"], "cannot be used with"],
    [["--keys2", "U,X"], '--keys2: item 2 has "X"'],
    [["--wrap"], "always has walls"],
    [["--mode", "arcade", "--player", "2"], "--player works only with --mode duel"],
  ])("refuses %s", async (flags, cause) => {
    expect(await runDuel(...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    })
  })
})

const snapshot = writeScratch(
  "s.json",
  '{"snake": [[10,15],[11,15],[12,15]], "direction": [1,0], "fruit": [13,15], "score": 0}',
)

describe("run", () => {
  it("plays keys from a snapshot, alike on both engines", async () => {
    const report = await json("run", "--state", snapshot, "--keys", ",U,L,")
    expect(report).toMatchObject({
      status: "playing",
      moves: 4,
      score: 1,
      snake: [
        [12, 15],
        [13, 15],
        [13, 14],
        [12, 14],
        [11, 14],
      ],
    })
    expect(await json("run", "--state", snapshot, "--keys", ",U,L,", "--engine", "vm")).toEqual(
      report,
    )
  })

  it("records a game that replays, as a GIF at the game's pace too", async () => {
    const [replay, gif, png] = ["game.json", "game.gif", "game.png"].map((name) =>
      join(scratchFolder(), name),
    )
    const report = await json(
      "run",
      "--mode",
      "arcade",
      "--autopilot",
      "--max-moves",
      "30",
      "--record",
      replay,
      "--png",
      png,
    )
    expect(PNG.sync.read(readFileSync(png))).toMatchObject({ width: 640, height: 512 })
    expect(await json("replay", replay, "--gif", gif)).toEqual({ ...report, matches: true })
    // eslint-disable-next-line no-control-regex -- a GIF's frame header
    const delays = [...readFileSync(gif, "latin1").matchAll(/\x21\xf9\x04.(..).\x00\x2c/gs)].map(
      ([, delay]) => 10 * Buffer.from(delay, "latin1").readUInt16LE(),
    )
    expect([delays.length, delays.slice(0, -1).reduce((sum, ms) => sum + ms)]).toEqual([121, 3000])

    writeFileSync(
      replay,
      readFileSync(replay, "utf8").replace(/"hash": "\w+"/, '"hash": "00000000"'),
    )
    expect(await ouroboros("replay", replay)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("the outcome differs"),
    })
  })
})
