import { expect, it } from "vitest"
import { parseLabel } from "../../../tools/bytecode/label"
import { lossesBetween } from "../../../tools/cable/losses"

it.each([
  ["", "mazes=1-a&castles=1-b&games=1", []],
  ["mazes=2-a", "mazes=2-a", []],
  ["mazes=2-a", "", ["2 mazes of your own on the console will go."]],
  [
    "castles=1-a",
    "castles=2-b",
    ["1 castle of your own on the console will be replaced by the 2 in this update."],
  ],
  ["games=2", "games=1", ["1 game of your own on the console will go, but no saves."]],
  [undefined, "mazes=1-a", ["Any castles of your own on the console will go."]],
])("from %j to %j", (old, next, sentences) => {
  const [from, to] = [old, next].map((text) =>
    parseLabel(text === undefined ? "1" : `board=x&${text}`),
  )
  expect(lossesBetween(from, to).map(({ sentence }) => sentence)).toEqual(sentences)
})
