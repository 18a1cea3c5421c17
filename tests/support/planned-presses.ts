import { MODES } from "../../sim/headless/modes"
import { loadGame, saveGame } from "../../src/snake/game-state"
import { Status } from "../../src/snake/rules/game"

/**
 * Lets a player steer a copy of `game` on Node, and lists each tick with the press to make as it
 * approaches. It stops short of the game's end.
 */
export function planPresses(game, makePlayer, maxTicks) {
  const copy = loadGame(saveGame(game), MODES)
  const player = makePlayer(copy)
  const plan = []
  while (plan.length < maxTicks) {
    const isMove = copy.phase === copy.ticksPerMove
    const turn = isMove ? player.choose() : player.think()
    const press = isMove && turn !== copy.snake.aim ? turn : 0
    if (press) copy.input(press)
    if (!copy.tick() || copy.status !== Status.Playing) break
    plan.push({ ate: isMove && copy.snake.eaten > 0 })
    // A glide's ticks are shorter than a tap, so press as soon as the move before is made.
    if (press) plan[Math.max(0, plan.length - copy.ticksPerMove)].press = press
  }
  return plan.slice(0, plan.length - (plan.length % game.ticksPerMove))
}
