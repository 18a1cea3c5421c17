import fc from "fast-check"
import { expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { BestTimes } from "../../../src/castle/best-times"
import { Glyph } from "../../../src/generated/font"
import { enter } from "../../support/castle-play"
import { writeCastle } from "../../support/castles"
import { settingsIn } from "../../support/fixtures"
import { inMenu } from "../../support/scenarios"

it("the list shows the quickest escape, and the card says when that is new", async () => {
  const [own, storage] = [{ castle: writeCastle({ plan: "5 0 2" }) }, new MemoryStorage()]
  const seen = []
  for (const seconds of [9, 20, 4]) {
    const player = await (await (await enter(own, storage)).wait(1000 * seconds)).tap("RR")
    const isBest = player.texts().includes("Best!")
    await (await (await player.wait(500)).tap("A")).choose("Castle")
    seen.push([isBest, player.scene.itemAt(0).hint])
    expect(player.texts()).toContain(Glyph.Check)
  }
  expect(seen).toEqual([
    [true, "Best time 0:09"],
    [false, "Best time 0:09"],
    [true, "Best time 0:04"],
  ])
})

it("the latest 24 castles keep their times", () => {
  const escapes = fc.array(fc.tuple(fc.integer({ min: -15, max: 15 }), fc.integer({ min: 1 })), {
    maxLength: 120,
    size: "max",
  })
  fc.assert(
    fc.property(escapes, (all) => {
      const [times, model] = [new BestTimes(), new Map()]
      for (const [id, seconds] of all) {
        times.data = times.withTime(id, seconds)
        model.delete(id)
        model.set(id, seconds)
      }
      const kept = new Map([...model].slice(-24))
      for (const id of model.keys()) expect(times.secondsIn(id)).toBe(kept.get(id) ?? 0)
    }),
    { seed: 23, numRuns: 40 },
  )
})

it("a record of version 1 opens whole", async () => {
  const player = await inMenu({}, new MemoryStorage(settingsIn("escapes-v1.json")))
  const { scene } = await player.choose("Castle")
  expect([0, 1, 2].map((row) => scene.itemAt(row).hint)).toEqual([
    "Best time 1:23",
    "Not escaped yet",
    "Best time 61:40",
  ])
})
