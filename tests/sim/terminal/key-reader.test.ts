import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { KeyReader } from "../../../sim/terminal/key-reader"
import { TerminalKeys } from "../../../sim/terminal/terminal-keys"

const MENU = { takesText: false, steerers: 0, spoken: "" }
const TEXT = { ...MENU, takesText: true }
const UP = "\x1b[A"

describe("reading keys", () => {
  /** Takes [time in ms, input] pairs, and looks every 10 ms as the game does. */
  function read(inputs, status = MENU) {
    const reader = new KeyReader((key) => new TerminalKeys("C").repeatsWhenHeld(key, status))
    const byTime = new Map(inputs)
    return Array.from({ length: 400 }, (_, step) =>
      reader.read(byTime.get(10 * step) ?? "", 10 * step),
    ).flat()
  }
  const held = (key, delayMs, gapMs) =>
    [0, ...Array.from({ length: 15 }, (_, count) => delayMs + count * gapMs)].map((ms) => [ms, key])

  it("gives the same keys wherever the reads split them", () => {
    const key = fc.constantFrom(UP, "\x1bOD", "\x1b[1;5C", "\x1b[15~", "\x1b[O", "w", "ф", "\r")
    const isWhole = (keys, size) => {
      const reads = keys.join("").match(new RegExp(`.{1,${size}}`, "gs"))
      expect(read(reads.map((text, index) => [50 * index, text]))).toEqual(keys)
    }
    const keys = fc.array(key, { minLength: 1, maxLength: 8 })
    fc.assert(fc.property(keys, fc.integer({ min: 1, max: 5 }), isWhole), { seed: 1 })
  })

  it("takes an Esc that nothing follows for Esc", () => {
    expect(read(Object.entries({ 0: "\x1b", 300: "[" }).map(([ms, key]) => [+ms, key]))).toEqual([
      "\x1b",
      "[",
    ])
  })

  it("counts a held B once, and two taps twice", () => {
    for (const key of [" ", "x"]) {
      expect(read(held(key, 660, 40))).toEqual([key])
      expect(read(held(key, 250, 90))).toEqual([key])
      expect(read(held(key, 300, 200))).toHaveLength(16)
    }
    expect(read([0, 200, 220].map((ms, index) => [ms, "  w"[index]]))).toEqual([" ", " ", "w"])
  })

  it("lets a held arrow repeat, and a space in a text", () => {
    expect(read(held(UP, 500, 30))).toHaveLength(16)
    expect(read(held(" ", 500, 30), TEXT)).toHaveLength(16)
  })
})
