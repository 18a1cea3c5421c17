import { join } from "node:path"
import { inkAt } from "../../sim/picture"
import { Ink } from "../../src/generated/inks"
import { writeNewGame } from "../../tools/games/new-game"
import { scratchFolder } from "./scratch"

export function newGame(name = "mole") {
  const folder = join(scratchFolder(), name)
  writeNewGame(folder)
  return folder
}

export const showsMole = (vm, column) => inkAt(vm.frame, 8 * column + 3, 8) === Ink.Mist
