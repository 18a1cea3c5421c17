// Games that are a few moves from a reward.
import { pointOf } from "../../sim/headless/points"
import { Mode } from "../../src/snake/modes/table"
import { Losers, Opponent } from "../../src/snake/rules/duel"
import { Direction } from "../../src/snake/rules/field"
import { Status } from "../../src/snake/rules/game"
import { PilotKind } from "../../src/snake/rules/setup"
import { duelOf, playRound, rivalOf } from "./duels"
import { gameOf, putApple, sessionOf } from "./games"

/** Its next move eats the level's last apple. Gold is for 61 moves, and silver for 91. */
export function levelAboutToEnd(mode, variant, moves) {
  const game = gameOf(mode, { variant })
  putApple(game, ...pointOf(game.snake.target())).input(game.snake.heading)
  game.umpire.shortestMoves = 48
  return Object.assign(game, { applesLeft: 1, moves: moves - 1 })
}

/** Its next move fills the board. */
export function boardAboutToFill() {
  const playedFor = (moves) => {
    const session = sessionOf(gameOf(Mode.Arcade, { pilot: PilotKind.Autopilot }))
    const { game } = session
    session.consultPilot()
    while (game.status === Status.Playing && (game.moves < moves || game.phase < game.ticksPerMove))
      session.tick()
    if (game.status === Status.Playing) session.consultPilot()
    return game
  }
  const game = playedFor(playedFor(Infinity).moves - 1)
  game.setup.pilot = PilotKind.None
  return game
}

/** At two rounds all, against Pip, whose next move is fatal. */
export function matchAboutToBeWon() {
  const playedFor = (seed, moves) =>
    playRound(
      duelOf(Opponent.Greedy, { seed }),
      rivalOf(Opponent.Careful),
      rivalOf(Opponent.Greedy),
      moves,
    )
  for (let seed = 1; ; seed++) {
    const end = playedFor(seed)
    if (end.losers !== Losers.Rival) continue
    const game = playedFor(seed, end.roundMoves)
    const isTrapped = [1, 2, 3, 4].every((way) =>
      game.blocks(game.field.neighbor(game.rival.head, way)),
    )
    game.input(end.snake.aim)
    if (isTrapped) return Object.assign(game, { wins: 2, rivalWins: 2 })
  }
}

/** Two rounds down, and heading for the wall. */
export function matchAboutToBeLost(opponent) {
  const game = Object.assign(duelOf(opponent), { rivalWins: 2 })
  game.input(Direction.Up)
  return game
}
