import { writeFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { labelOf, loadLevels, loadMazes } from "../../../tools/assets/content"
import { readFont } from "../../../tools/assets/font"
import { fertileCells } from "../../../tools/maze/fertile-cells"
import { cellAfter } from "../../../tools/maze/grid"
import { parseMaze } from "../../../tools/maze/parse-maze"
import { decodeText } from "../../../tools/text-encoding"
import { scratchFolder } from "../../support/scratch"
import { ShippedConsole } from "../../support/shipped-console"

/** A whole picture from its top left corner. */
const padded = (...rows) =>
  Array.from({ length: 14 }, (_, y) => (rows[y] ?? "").padEnd(18, ".")).join("\n")
const parse = (text) => parseMaze("m.txt", decodeText(Buffer.from(text)))
const OPEN = padded(">")

it("reads the settings and the picture", () => {
  const maze = parse(`Name: Two: walls\napples: 7\n\n${padded("", "..v#")}`)
  expect([maze.name, maze.apples, maze.start, maze.facing, maze.walls.indexOf(true)]).toEqual([
    "Two: walls",
    7,
    20,
    3,
    21,
  ])
})

it("takes the par as given, or else from the mean walk between two apples", () => {
  // Between two cells of an open 18x14 field, it is (18 + 14) / 3 steps.
  expect([parse(`Par: 77\n${OPEN}`).par, parse(`apples: 10\n${OPEN}`).par]).toEqual([77, 134])
  expect(() => parse(`par: 0\n${OPEN}`)).toThrow("m.txt:1:5: par must be a number from 1 to 9999")
})

it("ignores CRLF, a BOM, trailing spaces and blank lines around the picture", () => {
  expect(parse(`\ufeff\r\n  \r\n${OPEN.replaceAll("\n", " \t\r\n")}\r\n\r\n`)).toEqual(parse(OPEN))
})

it.each([
  [`\n${OPEN.replace("\n.", "\n")}`, "m.txt:3:18: ragged row"],
  [padded(">", "...x"), 'm.txt:2:4: unknown character "x"'],
  [padded(), "m.txt:1:1: no start"],
  [padded(">", "..^"), "m.txt:2:3: a second start"],
  [padded("", ".>#"), "m.txt:2:2: the start faces a wall"],
  [padded("<"), "m.txt:1:1: the start faces a wall"],
  [">..\n...", "m.txt:1:4: wrong size"],
  [`${OPEN}\n${".".repeat(18)}`, "m.txt:15:1: wrong size"],
  [padded(">.#", "##"), "m.txt:1:1: no place for food"],
  [`apples: many\n${OPEN}`, "m.txt:1:8: apples must be"],
  [`speed: 3\n${OPEN}`, 'm.txt:1:1: unknown setting "speed"'],
  ["", "m.txt:1:1: no picture"],
  [`name: x\n${padded(">", "", "...2")}`, "m.txt:4:4: portal 2 is unpaired"],
  [padded(">.1.1", ".1"), "m.txt:2:2: a third 1"],
  [padded(">.5.5"), 'm.txt:1:3: unknown character "5"'],
  [padded(">1", "..1#"), "m.txt:1:1: the start faces a wall"],
  [padded("1>1"), "m.txt:1:2: the start faces a portal that leads back"],
])("names the line and column of fault %#", (text, message) => {
  expect(() => parse(text)).toThrow(message)
})

it("keeps food out of sealed rooms, dead ends and rooms with one doorway", () => {
  const { fertile } = parse(padded("..#.#..#", "..#.#..#", "###.##.#", "", ">"))
  const top = [0, 1, 2, 3].map((y) =>
    Array.from({ length: 9 }, (_, x) => (fertile.has(18 * y + x) ? "*" : "-")).join(""),
  )
  expect(top).toEqual(["--------*", "--------*", "--------*", "*********"])
})

it.each([
  ["nSnake", "# A level\nname=Arena\nstart\n####\n# @#\n####\nend"],
  ["Nibbles", `emmmmmmc\nb..o...b\n`],
  ["a larger game", `${"#".repeat(40)}\n`.repeat(20)],
  ["a game with other settings", `title: Arena\n${OPEN}`],
])("gives the size and the symbols to a level from %s", (_, text) => {
  expect(() => parse(text)).toThrow(/18 wide and 14 high, drawn with \. for ground, # for wall/)
})

describe("portals", () => {
  it("come in pairs, and hold no food", () => {
    const { portals, fertile } = parse(padded(">", ".3..1", ".1..3"))
    expect(portals).toEqual([
      { digit: 1, ends: [22, 37] },
      { digit: 3, ends: [19, 40] },
    ])
    expect([fertile.size, [19, 22, 37, 40].some((cell) => fertile.has(cell))]).toEqual([248, false])
  })

  it("lead to the cell beyond the twin, through any portal that lies there", () => {
    const maze = parse(padded(">1", "", "....12", "", "..2"))
    expect([cellAfter(maze, 0, [1, 0]), cellAfter(maze, 75, [-1, 0])]).toEqual([75, 0])
    expect([cellAfter(maze, 19, [0, -1]), cellAfter(maze, 22, [0, 1])]).toEqual([22, 19])
    expect(cellAfter(maze, 58, [0, -1])).toBeUndefined()
  })

  it("bring food to a sealed room only if they give two ways into it", () => {
    const holdsFood = (room) => parse(padded(...room, "####", "", ">...1")).fertile.has(2)
    expect([holdsFood(["...#", ".1.#", "...#"]), holdsFood(["1..#", "#..#"])]).toEqual([
      true,
      false,
    ])
  })
})

it("leaves two ways to every cell where food can land", () => {
  const reachable = (cells, from) => {
    const seen = new Set([from])
    for (const cell of seen) {
      for (const next of [
        cell - 18,
        cell + 18,
        cell % 18 > 0 && cell - 1,
        cell % 18 < 17 && cell + 1,
      ])
        if (cells.has(next)) seen.add(next)
    }
    return seen
  }
  const property = fc.property(
    fc.array(fc.nat(251), { minLength: 60, maxLength: 110 }),
    (wallCells) => {
      const walls = Array.from(
        { length: 252 },
        (_, cell) => cell !== 117 && wallCells.includes(cell),
      )
      const fertile = [...fertileCells(walls, 117)]
      const fromStart = reachable(new Set([...walls.keys()].filter((cell) => !walls[cell])), 117)
      expect(fertile.every((cell) => fromStart.has(cell))).toBe(true)
      for (const blocked of fertile) {
        const rest = fertile.filter((cell) => cell !== blocked)
        expect(reachable(new Set(rest), rest[0]).size).toBe(rest.length)
      }
    },
  )
  fc.assert(property, { seed: 6, numRuns: 30 })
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

it("offers the player's own levels after the campaign, unlocked", async () => {
  const folder = scratchFolder()
  for (const name of ["10.txt", "9.txt"]) writeFileSync(join(folder, name), OPEN)
  const player = await (
    await (await ShippedConsole.start({ mazes: loadMazes(folder) })).tap("A")
  ).choose("Maze")
  expect(player.labels.filter((_, level) => !player.scene.itemAt(level).disabled)).toEqual([
    "1. Two Stones",
    "17. 9",
    "18. 10",
  ])
  expect((await player.choose("18. 10")).game.level).toBe(17)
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
