// The firmware has 8 KB for all the records, and holds a value's old copy until the new one is written.
import { expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { Escape } from "../../../src/castle/escape"
import { SavedEscape } from "../../../src/castle/saved-escape"
import { MAZES } from "../../../src/generated/mazes"
import { Mode } from "../../../src/snake/modes/table"
import { Status } from "../../../src/snake/rules/game"
import { Medal } from "../../../src/snake/rules/umpire"
import { freshIndex } from "../../../tools/image/store"
import { castlesWith } from "../../support/castle-play"
import { writeLargestCastle } from "../../support/castles"
import { gameOnCycle } from "../../support/cycle"
import { gameOf } from "../../support/games"
import { ShippedConsole } from "../../support/shipped-console"

/** Two bits a step, for a body on every cell of the tiled field. */
const LONGEST_BODY_BYTES = (18 * 14) / 4

/** Throws, as the firmware would refuse, if a write has no room beside all that is stored. */
class FirmwareStorage extends MemoryStorage {
  async write(key, value) {
    freshIndex(new Map([...this.values, ["new", value]]))
    return super.write(key, value)
  }
}

it.each([
  ["every slot at its largest", []],
  ["a second full Classic board from release 2 as well", ["snake"]],
  ["a second largest castle from release 2 as well", ["castle2"]],
])("a store with %s has room to rewrite each", async (_, olderKeys) => {
  const castles = castlesWith({ castle: writeLargestCastle() })
  const player = await ShippedConsole.start({ storage: new FirmwareStorage(), castles })
  const { vault } = player.stage
  const escape = new Escape(castles.load(0))
  escape.foundCount = escape.found.length
  const progress = player.record("progress")
  for (let id = 1; id <= 120; id++)
    progress.data = progress.withMedal({ ...MAZES, id: () => id }, 0, Medal.Gold)
  const largest = new Map([
    ["progress", progress.data],
    ...["options", "console"].map((key) => [key, Buffer.alloc(16)]),
  ])
  for (const { id, name, scoreboard } of player.modes) {
    const value = scoreboard.read()
    for (let score = 1; score <= 5; score++)
      scoreboard.enter(value, Object.assign(gameOf(id), { score, status: Status.Won }), "AAA")
    largest.set(scoreboard.key, scoreboard.pack(value))
    const slot = Object.assign(player.record(`in${name}`), { serial: 1 })
    const data = slot.packGame(id === Mode.Classic ? gameOnCycle(1139) : gameOf(id))
    largest.set(
      slot.key,
      Buffer.alloc(data.length + (id === Mode.Classic ? 0 : LONGEST_BODY_BYTES)),
    )
  }
  largest.set("castle", new SavedEscape("castle", castles).packEscape(escape))
  for (const key of olderKeys)
    largest.set(key, largest.get(key === "snake" ? "inClassic" : "castle"))
  expect([escape.visited.length, escape.foundCount]).toEqual([1250, 100])

  // Each round changes every record, so that both of its banks come into use.
  for (let round = 1; round <= 3; round++)
    for (const [key, { length }] of largest) {
      const record = player.record(key) ?? player.console.options
      expect(await vault.save(record, Buffer.alloc(length, round)), key).toBe(true)
    }
})
