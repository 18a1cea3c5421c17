import { expect, it } from "vitest"
import { Button, Player } from "../../../../hal/buttons"
import {
  keyOf,
  pressOf,
  rebound,
  USUAL_BINDINGS,
} from "../../../../sim/browser/settings/key-bindings"

it.each([
  ["KeyW", "z", [Button.Up, Player.One]],
  ["KeyY", "z", [Button.A, Player.One]],
  ["ArrowLeft", "ArrowLeft", [Button.Left, Player.Two]],
  ["NumpadEnter", "Enter", [Button.A, Player.One]],
  ["Escape", "Escape", [Button.B, Player.One]],
  ["Numpad4", "4", undefined],
])("by the usual keys, %s labelled %s is %j", (code, key, press) => {
  expect(pressOf(USUAL_BINDINGS, { code, key })).toEqual(press)
})

it("a key that has lost its job does nothing, by its place or by its label", () => {
  const bindings = rebound(USUAL_BINDINGS, "a", keyOf({ code: "Semicolon", key: "ö" }))
  expect(bindings.a.label).toBe("Ö")
  expect(["KeyZ", "KeyY"].map((code) => pressOf(bindings, { code, key: "z" }))).toEqual([
    undefined,
    undefined,
  ])
})
