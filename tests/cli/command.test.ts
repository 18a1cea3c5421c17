import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { createServer } from "node:net"
import { join } from "node:path"
import { PNG } from "pngjs"
import { describe, expect, it } from "vitest"
import { PROJECT_ROOT } from "../../tools/folders"
import { INDEX_BYTES, STORE_OFFSET } from "../../tools/image/store"
import { parseUf2 } from "../../tools/image/uf2"
import { writeCastle, writeLargestCastle } from "../support/castles"
import { BIN, json, ouroboros, PAGE_URL, standInFirmware, startProgram } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"

const firmware = writeScratch("firmware.uf2", standInFirmware())
const snapshot = writeScratch(
  "s.json",
  '{"snake": [[10,15],[11,15],[12,15]], "direction": [1,0], "fruit": [13,15], "score": 0}',
)

it("lists the boards, the released ones first", async () => {
  expect((await json("boards")).map(({ id }) => id).slice(0, 6)).toEqual([
    "picopad",
    "pico-lcd-1.3",
    "pico-lcd-1.14",
    "sprig",
    "picoboy-color",
    "picosystem",
  ])
})

it.each([
  "play",
  "boards",
  "build",
  "flash",
  "emulate",
  "run",
  "replay",
  "check",
  "export",
  "saves",
  "site",
  "new",
])("explains %s", async (name) => {
  expect(await ouroboros(name, "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Examples:\n  ouroboros ${name}`),
  })
})

it.each([
  [["build", "--board", "picopda"], 'did you mean "picopad"?'],
  [["run", "--mode", "arcde"], 'did you mean "arcade"?'],
  [["plya"], "Did you mean play?"],
  [["run", "--keys", "U,X"], 'item 2 has "X"'],
  [["run", "--seed", "1.5"], "whole number"],
  [["run", "--size", "39x30"], "to 38x30"],
  [["run", "--autopilot", "--size", "7x6"], "even sides"],
  [["run", "--autopilot", "--mode", "maze"], "only classic and arcade"],
  [["run", "--state", "nowhere.json"], "nowhere.json: no such file"],
  [["run", "--png", join(snapshot, "under-a-file.png")], "under-a-file.png: "],
  [["replay", writeScratch("big.json", " ".repeat(5 << 20))], "the limit is 4 MB"],
  [["check", writeScratch("m.txt", "..x")], "m.txt:1:3: unknown character"],
  [["check", scratchFolder()], "plan_chateau.txt: missing file"],
  [["export", "--set", "2"], "--set needs --castle"],
  [["play", "--terminal"], "needs a terminal"],
  [["build", "--firmware", snapshot], "not a UF2 file"],
  [
    ["build", "--bytecode-only", "--castle", writeLargestCastle(500)],
    "the limit of the board's flash is 110464",
  ],
  [["flash", "--firmware", firmware, "--drive", scratchFolder()], "not an RP2040 drive"],
  [["emulate", firmware, "--bootrom", snapshot], "not an RP2040 boot ROM"],
])("refuses bad input %# in one line, with status 2", async (args, cause) => {
  const { status, stdout, stderr } = await ouroboros(...args)
  expect(stderr).toContain(cause)
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1])
})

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

it("check prints a castle", async () => {
  const folder = writeCastle(
    { plan: "0 4 3 2", doors: "(0, 2), ('Q', 'a', 'b')", clues: "(0, 1), 'C'" },
    "_4",
  )
  expect(await json("check", folder, "-s", "4")).toEqual({
    rows: 1,
    cols: 4,
    entrance: [0, 0],
    exit: [0, 3],
    warnings: [],
    doors: [{ at: [0, 2], question: "Q", answers: ["a", "b"] }],
    clues: [{ at: [0, 1], text: "C" }],
  })
  expect(await json("check", join(PROJECT_ROOT, "assets/mazes"))).toHaveLength(16)
})

it("flash warns that an install erases, and an update leaves the settings alone", async () => {
  const drive = scratchFolder()
  writeFileSync(join(drive, "INFO_UF2.TXT"), "Model: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n")
  for (const flags of [[], ["--update"]]) {
    const { status, stderr } = await ouroboros(
      "flash",
      "--board",
      "sprig",
      "--firmware",
      firmware,
      "--drive",
      drive,
      ...flags,
    )
    const pages = parseUf2("image", readFileSync(join(drive, "ouroboros.uf2")))
    const touchesSettings = [...pages.keys()].some(
      (offset) => offset >= STORE_OFFSET && offset < STORE_OFFSET + INDEX_BYTES,
    )
    expect([status, stderr.includes("erases any scores"), touchesSettings]).toEqual([
      0,
      !flags.length,
      !flags.length,
    ])
    expect(pages.get(STORE_OFFSET + INDEX_BYTES).toString("latin1", 128, 132)).toBe("DevS")
  }
})

it("build writes the bytecode alone, with no firmware", async () => {
  const out = join(scratchFolder(), "new folder", "game.devs")
  await ouroboros("build", "--bytecode-only", "--out", out)
  expect(existsSync(out) && readFileSync(out).toString("latin1", 0, 4)).toBe("DevS")
})

it("play moves on from a port that is in use", async () => {
  const blocker = createServer().listen(0, "127.0.0.1")
  await new Promise((resolve) => blocker.on("listening", resolve))
  const { port } = blocker.address()
  const play = await startProgram(
    process.execPath,
    [BIN, "play", "--no-open", "--port", `${port}`],
    PAGE_URL,
  )
  try {
    expect(play.match[0]).not.toContain(`:${port}/`)
    expect(await (await fetch(play.match[0])).text()).toContain("<title>Ouroboros</title>")
    expect((await fetch(`${play.match[0]}package.json`)).status).toBe(404)
  } finally {
    play.stop()
    blocker.close()
  }
})
