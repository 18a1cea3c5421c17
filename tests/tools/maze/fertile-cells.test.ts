import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { fertileCells } from "../../../tools/maze/fertile-cells"
import { padded, parse } from "../../support/mazes"

it("keeps food out of sealed rooms, dead ends and rooms with one doorway", () => {
  const { fertile } = parse(padded("..#.#..#", "..#.#..#", "###.##.#", "", ">"))
  const top = [0, 1, 2, 3].map((y) =>
    Array.from({ length: 9 }, (_, x) => (fertile.has(18 * y + x) ? "*" : "-")).join(""),
  )
  expect(top).toEqual(["--------*", "--------*", "--------*", "*********"])
})

describe("portals", () => {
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
