import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { expect, it } from "vitest"
import {
  BLANK_DRAFT,
  codeOf,
  draftOf,
  draftOfCode,
  fileNameOf,
  judge,
  textOf,
  withCell,
} from "../../../../sim/browser/editor/draft"
import { readFont } from "../../../../tools/assets/font"
import { PROJECT_ROOT } from "../../../../tools/folders"
import { parseMaze } from "../../../../tools/maze/parse-maze"

const font = readFont()
const drawn = (...marks) =>
  marks.reduce(
    (draft, [cell, character], index) => withCell(draft, cell, character, marks[index - 1]?.[0]),
    BLANK_DRAFT,
  )
const placesOf = ({ cells }, pattern) => [...cells.matchAll(pattern)].map((match) => match.index)

it("opens every shipped level, and writes the same level back", () => {
  const paths = ["mazes", "portal-mazes"].flatMap((name) => {
    const folder = join(PROJECT_ROOT, "assets", name)
    return readdirSync(folder).map((file) => join(folder, file))
  })
  expect(paths.length).toBeGreaterThanOrEqual(24)
  for (const path of paths) {
    const text = readFileSync(path, "utf8")
    expect(parseMaze(path, textOf(draftOf(path, text)))).toEqual(parseMaze(path, text))
  }
})

it("whatever is drawn has a verdict, and survives a file and a link", () => {
  const mark = fc.tuple(fc.nat(18 * 14 - 1), fc.constantFrom(..."####.^>v<1234"))
  const name = fc.fullUnicodeString().filter((text) => !text.includes("\n"))
  const survives = (marks, text) => {
    const draft = { ...drawn(...marks), name: text.trim() }
    const { maze, error } = judge(draft, font)
    const hasStart = /[v^<>]/.test(draft.cells)
    expect(Boolean(maze) || error.cell in [...draft.cells]).toBe(hasStart)
    expect(codeOf(draft)).toMatch(/^[\w-]+$/)
    expect([draftOf("file", textOf(draft)), draftOfCode(codeOf(draft))]).toEqual([draft, draft])
  }
  fc.assert(fc.property(fc.array(mark, { maxLength: 30 }), name, survives), {
    seed: 1,
    numRuns: 60,
  })
})

it("keeps one start, and the last two ends of a portal", () => {
  const draft = drawn([5, "^"], [1, "1"], [2, "1"], [3, "1"])
  expect([placesOf(draft, /[v^<>]/g), placesOf(draft, /1/g)]).toEqual([[5], [2, 3]])
})

it("points at the cell or the setting that check blames", () => {
  expect(judge(drawn([40, "3"]), font).error).toMatchObject({
    cell: 40,
    cause: expect.stringContaining("unpaired"),
  })
  expect(judge({ ...drawn([40, "3"]), name: "", apples: "" }, font).error.cell).toBe(40)
  expect(judge({ ...BLANK_DRAFT, apples: "100" }, font).error.setting).toBe("apples")
  expect(judge({ ...BLANK_DRAFT, name: "Змея" }, font).warning).toContain("the font lacks")
})

it("refuses a file that it cannot draw, in check's words", () => {
  const text = textOf(BLANK_DRAFT)
  expect(() => draftOf("a.txt", text.replace(">", "@"))).toThrow(/^a\.txt:10:4: unknown character/)
  expect(() => draftOf("a.txt", text.slice(0, -19))).toThrow("13 rows")
  expect(() => draftOf("a.txt", `speed: 3\n${text}`)).toThrow('unknown setting "speed"')
  expect(() => draftOfCode(codeOf(BLANK_DRAFT).slice(0, 200))).toThrow()
})

it("names a download after the level, and never as a path", () => {
  const names = ["../Été <2>", "", "/"].map((name) => fileNameOf({ ...BLANK_DRAFT, name }))
  expect(names).toEqual(["été-2.txt", "maze.txt", "maze.txt"])
})
