import { Direction } from "../../src/snake/rules/field"
import { Input } from "../../src/snake/rules/game"
import { InputError } from "../../tools/input-error"

const LETTERS = "URDL"

/**
 * Turns `U,,LD,` into a script's steps: one item a move, holding the presses made before it. With a
 * second player's list too, there are as many moves as the longer one has.
 */
export function stepsOfKeys(keys: string, secondKeys = ""): number[] {
  const [first, second] = [movesOf("--keys", keys), movesOf("--keys2", secondKeys)]
  return Array.from({ length: Math.max(first.length, second.length) }, (_, move) => [
    ...(first[move] ?? []),
    ...(second[move] ?? []).map((direction) => Input.ForSecond + direction),
    Input.MakeMove,
  ]).flatMap((inputs) => inputs.flatMap((input) => [0, input]))
}

function movesOf(flag: string, keys: string): Direction[][] {
  if (keys === "") return []
  return keys.split(",").map((item, index) =>
    [...item.trim()].map((letter) => {
      const position = LETTERS.indexOf(letter.toUpperCase())
      if (position < 0)
        throw new InputError(
          `${flag}: item ${index + 1} has ${JSON.stringify(letter)}; use U, D, L or R`,
        )
      return Direction.Up + position
    }),
  )
}
