import { describe, expect, it } from "vitest"
import { digitCount, minutesAndSeconds } from "../../../src/engine/text"

describe("a drawing call", () => {
  it("has helpers that take any number too", () => {
    expect([61.9, -1, NaN].map(minutesAndSeconds)).toEqual(["1:01", "0:00", "0:00"])
    expect([9.5, 1e12, Infinity, NaN].map(digitCount)).toEqual([1, 13, 20, 1])
  })
})
