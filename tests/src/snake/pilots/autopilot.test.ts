import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Mode } from "../../../../src/snake/modes/table"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/setup"
import { gameOf, playOut } from "../../../support/games"

describe("the autopilot", () => {
  it("fills any board with even sides", () => {
    const side = fc.integer({ min: 1, max: 6 }).map((half) => 2 * half)
    const rules = fc.record({
      seed: fc.integer(),
      width: side,
      height: side,
      wraps: fc.boolean(),
      growth: fc.integer({ min: 1, max: 9 }),
      startLength: fc.integer({ min: 1, max: 30 }),
    })
    const property = fc.property(rules, (changes) => {
      expect(playOut(gameOf(Mode.Classic, { ...changes, pilot: PilotKind.Autopilot })).status).toBe(
        Status.Won,
      )
    })
    fc.assert(property, { seed: 7, numRuns: 400 })
  })

  it.each([Mode.Classic, Mode.Arcade])("wins mode %i", (mode) => {
    for (let seed = 0; seed < 10; seed++)
      expect(playOut(gameOf(mode, { seed, pilot: PilotKind.Autopilot })).status).toBe(Status.Won)
  })
})
