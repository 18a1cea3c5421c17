// Every shipped castle can be escaped, by presses alone.
import { describe, expect, it } from "vitest"
import { Landmark } from "../../src/castle/castle"
import { Passage } from "../../src/engine/passage"
import { CASTLES } from "../../src/generated/castles"
import { loadCastles } from "../../tools/assets/content"
import { playThrough } from "../support/castle-on-both"
import { font } from "../support/castle-play"
import { solve } from "../support/castle-solver"

describe.each(loadCastles({}, font, () => {}).map(({ name }, index) => ({ name, index })))(
  "$name",
  ({ index }) => {
    it("can be walked from entrance to exit", async () => {
      expect(await playThrough({}, index)).toBeGreaterThan(30)
    })

    it("lets every clue be found before the door that needs it, and no door be skipped", () => {
      const castle = CASTLES.load(index)
      const legs = solve(castle)
      expect(legs.slice(0, -1).map((leg) => ("door" in leg ? "door" : "clue"))).toHaveLength(
        2 * castle.doorCount,
      )
      const isTile = (at) =>
        at >= castle.landmarksAt &&
        at < castle.mapAt &&
        (at - castle.landmarksAt) % Landmark.Bytes === Landmark.Tile
      let inHand = 0
      for (const leg of legs.slice(0, -1))
        expect((inHand += "door" in leg ? -1 : 1)).toBeGreaterThanOrEqual(0)
      Array.from({ length: castle.doorCount }).forEach((_, door) => {
        const data = castle.data.map((tile, at) => (isTile(at) && tile === 16 + door ? 1 : tile))
        expect(() => solve({ ...castle, data }), `door ${door}`).toThrow()
      })
    })
  },
)

it("the castles keep the ids that released saves hold", () => {
  expect([0, 1, 2].map((index) => CASTLES.id(index))).toEqual([-922637964, -1311787263, 180687409])
})

it("the star tower's verse fits one page", () => {
  const { data, cluesAt } = CASTLES.load(2)
  const verse = new Passage(data, 3, cluesAt)
  const lines = Array.from({ length: verse.lineCount }, (_, line) => verse.line(line))
  expect(lines.map((line) => line[0]).join("")).toBe("AMARS")
})
