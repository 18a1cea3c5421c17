import { join } from "node:path"
import { expect, it } from "vitest"
import { writeLargestCastle } from "../support/castles"
import { expectRefusal, ouroboros, standInFirmware } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"

const firmware = writeScratch("firmware.uf2", standInFirmware())
const snapshot = writeScratch(
  "s.json",
  '{"snake": [[10,15],[11,15],[12,15]], "direction": [1,0], "fruit": [13,15], "score": 0}',
)

it.each([
  "play",
  "boards",
  "build",
  "flash",
  "logs",
  "backup",
  "restore",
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
  expectRefusal(await ouroboros(...args), cause)
})
