import { expect, it } from "vitest"
import { sourcesOf } from "../../../tools/boards/entry-point"
import { boardWith } from "../../support/boards"

it("no text of a board's file reaches its entry point", () => {
  const text = '`${boom()}` */ "</script>'
  const flashing = { bootloader: text, restore: text }
  const sourcesWith = (changes) => sourcesOf(boardWith(changes), "boards/b.ts")
  expect(sourcesWith({ name: text, flashing })).toEqual(sourcesWith({}))
})
