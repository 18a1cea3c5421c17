// A fixed tour of the whole field: the simplest player that never loses.
import { MODES } from "../../sim/headless/modes"
import { pointOf } from "../../sim/headless/points"
import { parseSnapshot } from "../../sim/headless/snapshot"
import { Direction } from "../../src/snake/rules/field"
import { Mode } from "../../src/snake/modes/table"

const STEPS = [[], [0, -1], [1, 0], [0, 1], [-1, 0]]

/** Rows are swept from column 1 on, and column 0 leads back to the top. The height must be even. */
function cycleDirection([x, y], { width, height }) {
  if (x === 0) return y === 0 ? Direction.Right : Direction.Up
  if (y % 2 === 0) return x === width - 1 ? Direction.Down : Direction.Right
  return x === 1 && y < height - 1 ? Direction.Down : Direction.Left
}

export function cyclePlayer(game) {
  return { choose: () => cycleDirection(pointOf(game.snake.head), game.setup), think() {} }
}

/** A Classic game at top speed, lying along the tour with its apple as far ahead as can be. */
export function gameOnCycle(length, score = 0) {
  const rules = Object.assign(MODES[Mode.Classic].newSetup(1), { speed: 9 })
  const tour = [[0, 0]]
  while (tour.length < rules.width * rules.height) {
    const [x, y] = tour.at(-1)
    const [across, down] = STEPS[cycleDirection([x, y], rules)]
    tour.push([x + across, y + down])
  }
  const [neck, head] = tour.slice(length - 2)
  const direction = [head[0] - neck[0], head[1] - neck[1]]
  return parseSnapshot(
    "cycle",
    JSON.stringify({ snake: tour.slice(0, length), direction, fruit: tour.at(-1), score }),
    rules,
  )
}
