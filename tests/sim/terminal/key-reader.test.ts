import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { drawChanges } from "../../../sim/terminal/blocks"
import { KeyReader } from "../../../sim/terminal/key-reader"
import { repeatsWhenHeld, TerminalKeys } from "../../../sim/terminal/terminal-keys"

const MENU = { takesText: false, steerers: 0, spoken: "" }
const PLAY = { ...MENU, steerers: 1 }
const TEXT = { ...MENU, takesText: true }
const UP = "\x1b[A"

describe("the picture", () => {
  const black = { rgb: new Uint32Array(80 * 64) }
  const withColumn = (...colors) => {
    const rgb = black.rgb.slice()
    colors.forEach((color, line) => (rgb[(3 + line) * 80 + 9] = color))
    return { rgb }
  }
  const draw = (before, after, pixelsPerRow, hasTrueColor = true) =>
    drawChanges(before, after, { pixelsPerRow, hasTrueColor })

  it("redraws only the characters that changed", () => {
    expect(draw(undefined, black, 2).split("▀")).toHaveLength(80 * 32 + 1)
    expect(draw(black, black, 2)).toBe("")
    expect(draw(black, withColumn(0xff8000), 2)).toBe(
      "\x1b[2;10H\x1b[38;2;0;0;0;48;2;255;128;0m▀\x1b[0m",
    )
    expect(draw(black, withColumn(0xff8000), 2, false)).toContain("48;5;208m")
  })

  it("in a low window, takes 22 rows and still shows every pixel of two colours", () => {
    expect(draw(undefined, black, 3).match(/\d+(?=;1H)/g)).toHaveLength(22)
    const columns = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
      draw(black, withColumn(...[1, 2, 4].map((bit) => (bits & bit ? 0xffffff : 0))), 3),
    )
    expect(new Set(columns).size).toBe(8)
    expect(draw(black, withColumn(0x6b3800, 0x00ff84, 0x6b3800), 3)).toContain("0;255;132;48")
  })
})

describe("reading keys", () => {
  /** Takes [time in ms, input] pairs, and looks every 10 ms as the game does. */
  function read(inputs, status = MENU) {
    const reader = new KeyReader((key) => repeatsWhenHeld(key, status))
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

describe("what keys mean", () => {
  const meanings = (keys, status, locale = "C") => {
    const terminalKeys = new TerminalKeys(locale)
    return [...keys].map((key) => terminalKeys.meaningOf(key, status))
  }
  const buttons = (...args) => meanings(...args).map((meaning) => Button[meaning.button])

  it.each(["wasd", "WASD", "zqsd", "ZQSD", "цфыв", "ЦФІВ"])("%s steers", (keys) => {
    expect(buttons(keys, PLAY)).toEqual(["Up", "Left", "Down", "Right"])
  })

  it("Z is A in a menu, unless the keyboard is known to be AZERTY", () => {
    expect(buttons("zqzaz", MENU)).toEqual(["A", "Left", "Up", "Left", "A"])
    expect(buttons("z", MENU, "fr_FR.UTF-8")).toEqual(["Up"])
  })

  it("no letter quits", () => {
    expect(meanings("abcdefghijklmnopqrstuvwxyzQ", PLAY)).not.toContain("quit")
    expect(meanings("\x03\x1a", TEXT)).toEqual(["quit", "background"])
  })

  it("the arrows are the second player's", () => {
    expect(meanings(["w", UP], PLAY).map(({ owner }) => owner)).toEqual([1, 2])
  })

  it("in a text, letters type and Enter submits, but after an arrow it is A", () => {
    const outcomes = meanings(["z", "É", " ", "\x7f", "\r", UP, "\r"], TEXT)
    const expected = ["z", "É", " ", "\b", "\n", Button.Up, Button.A]
    expect(outcomes.map(({ text, button }) => text ?? button)).toEqual(expected)
  })
})
