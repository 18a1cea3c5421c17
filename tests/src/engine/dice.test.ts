import { describe, expect, it } from "vitest"
import { Dice } from "../../../src/engine/dice"

describe("food", () => {
  it("has dice that are fair from the first roll of neighbouring seeds", () => {
    const counts = Array(10).fill(0)
    for (let seed = 0; seed < 10_000; seed++) counts[new Dice(seed).below(10)]++
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120)
  })
})
