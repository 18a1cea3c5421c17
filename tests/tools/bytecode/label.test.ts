import fc from "fast-check"
import { expect, it } from "vitest"
import { boardInLabel, formatLabel, labelOf, parseLabel } from "../../../tools/bytecode/label"
import { withLabel } from "../../../tools/bytecode/label"
import { Section, sectionOf } from "../../../tools/bytecode/sections"
import { fixture } from "../../support/fixtures"
import { headless } from "../../support/programs"

const LABEL = {
  release: "1.0.0",
  board: "måne board",
  isShipped: false,
  code: "5e1f00d",
  ownGames: 1,
  mazes: { count: 2, digest: "c0ffee" },
  castles: { count: 1, digest: "decade" },
}

it("reads a stored label, one with more fields, and an earlier release's lack of one", () => {
  const text = fixture("label-v2.txt").toString().trim()
  expect([text, `${text}&later=1`, "1"].map(parseLabel)).toEqual([LABEL, LABEL, undefined])
})

it("fits one packet, and keeps a board's name as text", () => {
  const most = { count: 80, digest: "ffffffff" }
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 200, size: "max" }), (board) => {
      const text = formatLabel({ ...LABEL, board, code: "ffffffff", mazes: most, castles: most })
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(236)
      expect(parseLabel(text)).toMatchObject({ board: boardInLabel(board), isShipped: false })
    }),
    { seed: 1, numRuns: 30 },
  )
})

it("changes nothing but the configuration, and can be replaced", () => {
  const { bytecode } = headless()
  const labelled = withLabel(withLabel(bytecode, { ...LABEL, board: "other" }), LABEL)
  expect([labelOf(bytecode), labelOf(labelled)]).toEqual([undefined, LABEL])
  for (let section = 0; section < Section.Configuration; section++)
    expect(sectionOf(bytecode, section).equals(sectionOf(labelled, section))).toBe(true)
})
