import { readFileSync, writeFileSync } from "node:fs"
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

/** Makes the game run this as it opens. Returns the line that it is on. */
export function addToGame(folder, statement) {
  const path = join(folder, "src/game.ts")
  const lines = readFileSync(path, "utf8").split("\n")
  const at = 1 + lines.findIndex((line) => line.includes("const stage ="))
  writeFileSync(path, lines.toSpliced(at, 0, statement).join("\n"))
  return at + 1
}
