import { readFileSync } from "node:fs"
import { flashWith } from "../../sim/emulator/flash-image"
import { compile } from "../../tools/compiler/compile"
import { PROJECT_ROOT } from "../../tools/folders"
import { imageOfBytecode, ProbedBoard } from "../support/emulator"
import { figure, framesPerSecond, meanMs } from "./figures"

const ENTRY = "tests/bench/tutorial-snake.ts"
const MOVES_PER_APPLE = 10

export function baseline() {
  return [4, 1000].flatMap((length) => {
    const source = readFileSync(PROJECT_ROOT + ENTRY, "utf8").replace(
      "START_LENGTH = 4",
      `START_LENGTH = ${length}`,
    )
    const board = new ProbedBoard(
      "sprig",
      flashWith(imageOfBytecode(compile(ENTRY, { [ENTRY]: source }).bytecode)),
    )
    // The stock driver cuts the datasheet's waits. Only its speed is on trial here.
    board.panel.faults.push = () => 0
    board.runFrames(1)
    const frames = board.runFrames(4 * MOVES_PER_APPLE)
    const isApple = (index) => (index + 1) % MOVES_PER_APPLE === 0
    const moves = frames.filter((_, index) => !isApple(index))
    return [
      figure(`mean frame with a move, length ${length}`, meanMs(moves), "ms"),
      figure(
        `mean frame with an apple, length ${length}`,
        meanMs(frames.filter((_, index) => isApple(index))),
        "ms",
      ),
      figure(
        `pace between apples, length ${length}`,
        framesPerSecond(moves.slice(0, MOVES_PER_APPLE - 1)),
        "moves/s",
      ),
      figure(`bytes a frame, length ${length}`, moves[0].bytes, ""),
    ]
  })
}
