// Every shipped castle can be escaped, by presses alone.
import { describe, expect, it } from "vitest"
import { Header } from "../../src/castle/castle"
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
      const isInPlan = (at) => at >= Header.Plan && at < Header.Plan + castle.rows * castle.columns
      let inHand = 0
      for (const leg of legs.slice(0, -1))
        expect((inHand += "door" in leg ? -1 : 1)).toBeGreaterThanOrEqual(0)
      Array.from({ length: castle.doorCount }).forEach((_, door) => {
        const data = castle.data.map((tile, at) => (isInPlan(at) && tile === 16 + door ? 1 : tile))
        expect(() => solve({ ...castle, data }), `door ${door}`).toThrow()
      })
    })
  },
)
