import { join } from "node:path"
import { expect, it } from "vitest"
import { MODES } from "../../../sim/headless/modes"
import { parseReplay } from "../../../sim/replay/read-replay"
import { formatReplay } from "../../../sim/replay/replay"
import { MAZES } from "../../../src/generated/mazes"
import { PORTAL_MAZES } from "../../../src/generated/portal-mazes"
import { readText } from "../../../tools/files"
import { packMazes } from "../../../tools/maze/pack-mazes"
import { linesOfLevel } from "../../../tools/maze/unpack-maze"
import { ouroboros } from "../../support/command"
import { fixture } from "../../support/fixtures"
import { padded, parse } from "../../support/mazes"
import { scratchFolder, writeScratch } from "../../support/scratch"

const FIXTURE = fixture("own-maze.replay.json").toString()
const own = writeScratch(
  "attic.txt",
  `name: Forêt\napples: 3\n${padded("", ".>..#.1", "", "...1")}`,
)

async function recorded(level, ...flags) {
  const file = join(scratchFolder(), "game.json")
  const rules = ["--mode", "maze", "--mazes", own, "--level", `${level}`]
  const { stdout } = await ouroboros("run", ...rules, ...flags, "--record", file, "--json")
  return { file, report: JSON.parse(stdout), replay: JSON.parse(readText(file)) }
}

const playedBack = async (file, ...flags) =>
  JSON.parse((await ouroboros("replay", file, "--json", ...flags)).stdout)

it("a game on one's own maze plays back without it, on both engines", async () => {
  const { file, report, replay } = await recorded(MAZES.count + 1, "--assist")
  expect([report.status, replay.version, replay.mazes.levels[0][0]]).toEqual([
    "won",
    3,
    "name: Forêt",
  ])
  const other = writeScratch("other.txt", padded("v"))
  for (const flags of [[], ["--engine", "vm"], ["--mazes", other]])
    expect(await playedBack(file, ...flags)).toEqual({ ...report, matches: true })
})

it("mazes are carried only by a game that could reach them", async () => {
  expect((await recorded(1, "--keys", "R,,")).replay.version).toBe(1)
  const { file, report } = await recorded(MAZES.count, "--assist", "--max-moves", "3000")
  expect(await playedBack(file)).toEqual({ ...report, matches: true })
})

it("a replay of version 3 ends as recorded, and is written back the same", async () => {
  expect(await playedBack(writeScratch("r.json", FIXTURE))).toMatchObject({
    matches: true,
    status: "won",
  })
  expect(formatReplay(parseReplay("r", FIXTURE, MODES))).toBe(FIXTURE)
})

it.each([
  ['".>..#', '".>#.#', /r:\d+: the start faces a wall/],
  ['".>..#', '".>.?#', /r:23: unknown character "\?"/],
  ['".>..#', '".>...', /r:\d+: the replay was edited/],
  ['"after": 16', '"after": 200', /r:16: its mazes follow 200 shipped levels/],
])("a carried maze is refused with %s as %s", (right, wrong, message) => {
  expect(() => parseReplay("r", FIXTURE.replace(right, wrong), MODES)).toThrow(message)
})

it("every shipped level keeps its id when it is unpacked and packed again", () => {
  for (const mazes of [MAZES, PORTAL_MAZES]) {
    for (let level = 0; level < mazes.count; level++) {
      const again = packMazes([parse(linesOfLevel(mazes, level).join("\n"))], 0)
      expect([again.id(0), again.name(0)]).toEqual([mazes.id(level), mazes.name(level)])
    }
  }
})
