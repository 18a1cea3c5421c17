import fc from "fast-check"
import { expect, it } from "vitest"
import { z } from "zod"
import { InputError } from "../../../tools/input-error"
import { wholeNumber } from "../../../tools/json/causes"
import { parseJson } from "../../../tools/json/parse-json"

const schema = z.object({
  score: wholeNumber(0, 99).default(0),
  pens: z.array(z.object({ ink: z.enum(["red", "blue"]), widthPx: z.int().max(3).optional() })),
})
const parse = (...lines) => parseJson("f.json", lines.join("\n"), schema)

it("matches keys in any letter case, at any depth", () => {
  expect(
    parse('{"$schema": "x", "Score": 30, "PENS": [{"Ink": "red", "widthpx": 2}]}'),
  ).toMatchObject({
    value: { score: 30, pens: [{ ink: "red", widthPx: 2 }] },
    warnings: [],
  })
})

it("warns of an unknown key with the nearest known one, and of one given twice", () => {
  const { value, warnings } = parse(
    '{"score": 1,',
    '"scor": 2,',
    '"SCORE": 3, "pens": [],',
    '"zzz": 0}',
  )
  expect([value.score, ...warnings]).toEqual([
    1,
    'f.json:2: "scor" is unknown, and ignored; did you mean "score"?',
    'f.json:3: "score" is given twice; this one is ignored',
    'f.json:4: "zzz" is unknown, and ignored; the choices are score, pens',
  ])
})

it.each([
  [
    '"pens": [{"ink": "red"}\n{}]',
    'f.json:3: not valid JSON, or cut short (comma expected at "{}]")',
  ],
  ['"pens": [],', "f.json:3: not valid JSON, or cut short (a comma before the closing })"],
  ['// none\n"pens": []', "f.json:2: not valid JSON, or cut short (JSON has no comments)"],
  [
    "“pens”: []",
    "f.json:2: not valid JSON, or cut short (a text needs straight double quotes, not “)",
  ],
  ['"pens": [],\n"Score": 1.5', 'f.json:3: "score" must be a whole number from 0 to 99'],
  ['"pens": [],\n"score": 100', 'f.json:3: "score" must be a whole number from 0 to 99'],
  ['"pens": [\n{"ink": "tan"}]', 'f.json:3: "pens[0].ink" must be one of "red", "blue", not "tan"'],
  [
    '"pens": [{"ink": "red",\n"widthPx": 4}]',
    'f.json:3: "pens[0].widthPx" must be at most 3, not 4',
  ],
  ['"pens": [\n{}]', 'f.json:3: "pens[0].ink" is missing'],
  ['"pens": 7', 'f.json:2: "pens" must be a list, not 7'],
  ['"pen": []', 'f.json:1: "pens" is missing; is "pen" meant to be it?'],
])("names the line and the key of fault %#", (middle, message) => {
  expect(() => parse("{", middle, "}")).toThrow(expect.objectContaining({ message }))
})

it("refuses any other text with an InputError", () => {
  for (const text of [
    "",
    "null",
    "[".repeat(100_000),
    `{"pens": ${"[".repeat(999)}${"]".repeat(999)}}`,
  ])
    expect(() => parse(text)).toThrow(InputError)
  const property = fc.property(fc.oneof(fc.json(), fc.string()), (text) => {
    expect(() => parse(text)).toThrow(InputError)
  })
  fc.assert(property, { seed: 12, numRuns: 200 })
})
