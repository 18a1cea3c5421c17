import fc from "fast-check"
import { expect, it } from "vitest"
import { lineOf } from "../../../src/engine/crash-places"
import { buildProgram } from "../../../tools/build-program"
import { buffersOf, withBuffer } from "../../../tools/bytecode/buffers"
import { PLACES_MARK, placesTable, withPlaces } from "../../../tools/games/crash-places"
import { MAX_PROGRAM_BYTES } from "../../../tools/image/store"
import { readManifest } from "../../../tools/manifest"

const files = ["src/engine/stage.ts", "own/home/mole/src/game.ts", "own/home/mole/src/größe.ts"]
const stackOf = (...addresses) => Buffer.from(Uint16Array.from(addresses).buffer)

it("a crash is placed at the innermost call that is the user's, inlined or not", () => {
  const table = placesTable({
    files,
    rows: [
      [200, 0, 7],
      [
        300,
        0,
        9,
        [
          ["fillRect", 0, 60],
          ["paint", 2, 31],
          ["tick", 1, 5],
        ],
      ],
      [400, 1, 12],
      [500, 0, 8],
    ],
  })
  expect(lineOf(stackOf(301), table)).toBe("größe.ts:31")
  expect(lineOf(stackOf(300, 500), table)).toBe("game.ts:12")
  expect(lineOf(stackOf(100, 250, 501), table)).toBe("")
  expect(lineOf(stackOf(450), PLACES_MARK)).toBe("")
})

it("the search finds the row that a scan does", () => {
  const row = fc.tuple(fc.nat(65_000), fc.nat(2), fc.integer({ min: 1, max: 900 }))
  const tables = fc.uniqueArray(row, { selector: ([address]) => address, maxLength: 60 })
  const property = fc.property(tables, fc.nat(65_000), (unsorted, address) => {
    const rows = unsorted.toSorted(([a], [b]) => a - b)
    const [, file, line] = rows.findLast(([start]) => start <= address) ?? []
    const expected = file ? `${files[file].split("/").at(-1)}:${line}` : ""
    expect(lineOf(stackOf(address + 1), placesTable({ files, rows }))).toBe(expected)
  })
  fc.assert(property, { seed: 25 })
})

it("the table is left out of a program that it would push out of the flash", () => {
  const { bytecode } = buildProgram(
    readManifest().examples.find(({ entry }) => /catch/.test(entry)),
  )
  const lines = { files, rows: Array.from({ length: 500 }, (_, at) => [200 + at, 1, 1 + at]) }
  const marked = Buffer.from(withBuffer(bytecode, 0, PLACES_MARK))
  expect(Buffer.from(buffersOf(withPlaces(marked, lines))[0])).toEqual(placesTable(lines))
  const filler = Buffer.alloc(MAX_PROGRAM_BYTES - marked.length - 1000)
  const full = Buffer.from(withBuffer(marked, 1, filler))
  expect(withPlaces(full, lines)).toBe(full)
})
