import { expect, it } from "vitest"
import { draftOf, judge } from "../../../../sim/browser/editor/draft"
import { wordsOf } from "../../../../sim/browser/editor/verdict-words"
import { readFont } from "../../../../tools/assets/font"
import { OPEN, padded } from "../../../support/mazes"

const font = readFont()

it.each([
  [OPEN, /^Ready to play\. Food can land on all of the ground\.$/],
  [padded(">.#.#"), /No food lands on the crossed cell\.$/],
  [padded(), /^There is no start\. .*Start pen\.$/],
  [padded("", "<"), /^Row 2, column 1\. The start faces the edge\./],
  [padded(">#"), /The start faces a wall\./],
  [padded(">1", "..1#"), /a portal with no way out/],
  [padded(">..3"), /^Row 1, column 4\. Portal 3 has one end/],
  [`apples: 0\n${OPEN}`, /^Apples to eat must be a number from 1 to 99/],
  [`name: The Hall of the Mountain King\n${OPEN}`, /Note: the name is too long .* "The Hall/],
])("the editor speaks of its own pens and fields (%#)", (text, words) => {
  const draft = draftOf("m.txt", text)
  expect(wordsOf(draft, judge(draft, font))).toMatch(words)
})
