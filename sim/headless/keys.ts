import { Direction } from "../../src/snake/rules/field"
import { InputError } from "../../tools/input-error"
import { MAKE_MOVE } from "./script-player"

const LETTERS = "URDL"

/** Turns `U,,LD,` into a script's steps: one item a move, holding the presses made before it. */
export function stepsOfKeys(keys: string): number[] {
  if (keys === "") return []
  return keys.split(",").flatMap((item, index) => {
    const presses = [...item.trim()].flatMap((letter) => {
      const position = LETTERS.indexOf(letter.toUpperCase())
      if (position < 0)
        throw new InputError(
          `--keys: item ${index + 1} has ${JSON.stringify(letter)}; use U, D, L or R`,
        )
      return [0, Direction.Up + position]
    })
    return [...presses, 0, MAKE_MOVE]
  })
}
