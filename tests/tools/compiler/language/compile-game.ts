import { compile } from "../../../../tools/compiler/compile"
import { GAME_FILE } from "./run-table"

export const compileGame = (lines, otherFiles = {}) =>
  compile(GAME_FILE, { ...otherFiles, [GAME_FILE]: [...lines, "export {}"].join("\n") })

export function errorsOf(lines) {
  try {
    compileGame(lines)
    return []
  } catch (error) {
    return error.message.split("\n").map((line) => /:(\d+):\d+: (.*)/.exec(line).slice(1))
  }
}
