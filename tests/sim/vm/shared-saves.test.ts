import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { savesFile } from "../../../sim/terminal/saves-file"
import { SharedSaves } from "../../../sim/vm/shared-saves"
import { bytesOfHex } from "../../../tools/saves/bytes"
import { hexesOf, RECORDS, V2 } from "../../support/saved-flash"
import { scratchFolder } from "../../support/scratch"

const settingsOf = (hexes) =>
  new Map(Object.entries(hexes).map(([key, hex]) => [key, bytesOfHex(hex)]))

describe("a file of saves", () => {
  function open(folder) {
    const warnings = []
    const saves = new SharedSaves(savesFile(folder), ({ message }) => warnings.push(message))
    saves.load()
    const save = (hexes) => saves.save(new Map([...saves.settings, ...settingsOf(hexes)]))
    return { saves, warnings, save, stored: hexesOf(saves.settings) }
  }
  function folderWith(text) {
    const folder = scratchFolder()
    writeFileSync(join(folder, "saves.txt"), text)
    return folder
  }

  it("when damaged, is copied aside once, and its whole records live on", () => {
    const damaged = V2.replace("progress 01", "progress 02")
    const folder = folderWith(damaged)
    open(folder)
    const { warnings, save } = open(folder)
    expect(warnings[0]).toMatch(/damaged \(.*saves\.txt, line 4: .*saves\.damaged-1\.txt/)
    save({ progress: "07" })
    expect(readdirSync(folder)).toEqual(["saves.damaged-1.txt", "saves.txt"])
    expect(readFileSync(join(folder, "saves.damaged-1.txt"), "utf8")).toBe(damaged)
    expect(open(folder)).toMatchObject({ warnings: [], stored: { ...RECORDS, progress: "07" } })
  })

  it("from a newer release, stays untouched", () => {
    const folder = folderWith("ouroboros-flash 3\n")
    const { warnings, save } = open(folder)
    save({ options: "01" })
    expect(warnings.at(-1)).toMatch(/not being saved.*newer release/)
    expect(readFileSync(join(folder, "saves.txt"), "utf8")).toBe("ouroboros-flash 3\n")
  })

  it("that cannot be read, is reported", () => {
    const folder = scratchFolder()
    mkdirSync(join(folder, "saves.txt"))
    expect(open(folder).warnings).toEqual([expect.stringMatching(/not being saved.*saves\.txt/)])
  })

  it("shared by two games, keeps each one's records, and never mixes a record's parts", () => {
    const folder = scratchFolder()
    const [first, second] = [open(folder), open(folder)]
    first.save({ snake: "01", "snake.11": "01" })
    expect([first.saves.isBehind(), second.saves.isBehind()]).toEqual([false, true])
    second.save({ options: "02", "snake.11": "02", "snake.12": "02" })
    second.save({ snake: "02" })
    expect(open(folder).stored).toEqual({ options: "02", snake: "01", "snake.11": "01" })
    expect(second.saves.isBehind()).toBe(true)
  })
})
