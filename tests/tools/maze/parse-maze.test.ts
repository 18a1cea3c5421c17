import { describe, expect, it } from "vitest"
import { cellAfter } from "../../../tools/maze/grid"
import { OPEN, padded, parse } from "../../support/mazes"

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
  [padded("<"), "m.txt:1:1: the start faces the edge"],
  [padded("v", "1", ...Array(11).fill(""), "1"), "the start faces the edge, through a portal"],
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
})
