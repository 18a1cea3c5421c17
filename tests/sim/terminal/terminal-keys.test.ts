import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { TerminalKeys } from "../../../sim/terminal/terminal-keys"

const MENU = { takesText: false, steerers: 0, spoken: "" }
const PLAY = { ...MENU, steerers: 1 }
const TEXT = { ...MENU, takesText: true }
const UP = "\x1b[A"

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

  it("a scene may take every Enter", () => {
    expect(meanings("\r", { ...TEXT, takesEnter: true })).toEqual([{ text: "\n" }])
  })

  it("a letter that is still held as a text begins does not repeat into it", () => {
    const keys = new TerminalKeys("C")
    keys.meaningOf("d", MENU)
    expect([..."de\r"].map((key) => keys.repeatsWhenHeld(key, TEXT))).toEqual([false, true, false])
    keys.meaningOf("d", TEXT)
    expect(keys.repeatsWhenHeld("d", TEXT)).toBe(true)
  })
})
