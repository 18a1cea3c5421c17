import { expect, it } from "vitest"
import { namesIn } from "../../../tools/assets/asset-modules"
import { cardsSource } from "../../../tools/assets/cards"
import { writeScratch } from "../../support/scratch"

const NAMES = namesIn("snake")
const pack = (text) => cardsSource(writeScratch("cards.txt", text), NAMES)

it("line ends, blank rows and indents make no difference", () => {
  const lines = [
    "= Prize variants One Two frames 3",
    "@ only Two step 1 0",
    'text 1 2 Red "{Up} hi"',
  ]
  expect(pack(`\ufeff${lines.join("  \r\n\r\n  ")}`)).toBe(pack(lines.join("\n")))
})

it.each([
  ["paint 1 2", 'unknown command "paint"'],
  ["fill 1 2 3 4 Puce", 'no ink is called "Puce"'],
  ["fill 1 2 3 400 Red", "too large"],
  ["sprite 1 two Apple", "missing"],
  ["sprite 1 2 Pear", 'no sprite is called "Pear"'],
  ['text 1 2 Red "{Sideways}"', 'no symbol is called "Sideways"'],
  ["tune Silence", 'no tune is called "Silence"'],
  ["tint 123456", "four colours"],
  ["@ only Three", 'no variant is called "Three"'],
])("%s is refused, with its line", (line, cause) => {
  expect(() => pack(`= Prize\n${line}`)).toThrow(new RegExp(`cards.txt:2: .*${cause}`))
})
