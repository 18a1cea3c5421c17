import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { generatedSources, labelOf, loadLevels, loadMazes } from "../../../tools/assets/content"
import { readFont } from "../../../tools/assets/font"
import { PROJECT_ROOT } from "../../../tools/folders"
import { OPEN } from "../../support/mazes"
import { scratchFolder } from "../../support/scratch"

it("src/generated is up to date with assets/", () => {
  for (const [path, source] of Object.entries(generatedSources(loadLevels())))
    expect(readFileSync(PROJECT_ROOT + path, "utf8"), "run npm run assets").toBe(source)
})

describe("a folder of mazes", () => {
  const load = (files) => {
    const [folder, warnings] = [scratchFolder(), []]
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
    loadMazes(folder, undefined, (warning) => warnings.push(warning.slice(folder.length + 1)))
    return warnings
  }

  it("says which files are skipped", () => {
    expect(load({ "1.txt": OPEN, level3: OPEN, "level4.text": OPEN, ".DS_Store": "" })).toEqual([
      "level3: skipped, as it does not end in .txt",
      "level4.text: skipped, as it does not end in .txt",
    ])
  })

  it("warns of a name that the font cannot show", () => {
    expect(load({ "1.txt": `\nname: Змея\n${OPEN}` })).toEqual([
      '1.txt:2: the font lacks "Змея", so the name is shown as "????"',
    ])
  })

  it.each(["1.rtf", "1.txt"])("knows rich text in %s", (name) => {
    expect(() => load({ [name]: "{\\rtf1\\ansi" })).toThrow("save it as plain text")
  })
})

it("warns of a name that is cut to fit the menu, and of none of the shipped ones", () => {
  const warnings = []
  const warn = (warning) => warnings.push(warning)
  loadLevels({}, warn)
  expect([
    labelOf({ name: "W".repeat(22), path: "m.txt", nameLine: 1 }, readFont(), warn),
    warnings,
  ]).toEqual([
    "WWWWWWWW",
    ['m.txt:1: the name is too long for a menu, so it is shown as "WWWWWWWW"'],
  ])
})
