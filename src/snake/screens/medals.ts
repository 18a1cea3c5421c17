import { type Action, showNotice } from "../../engine/menu"
import type { Stage } from "../../engine/stage"
import { Tune } from "../../generated/snake-assets"
import type { MazeGame } from "../rules/maze"
import { Plan } from "../rules/packed-mazes"
import { Medal, type Progress } from "../saves/progress"

/** For a level just cleared. Gold is for par, silver for half as many moves again, and the assist earns bronze. */
export function medalOf(game: MazeGame): Medal {
  const moves = game.moves - game.firstMove
  const par = game.mazes.halfWord(game.level, Plan.Par)
  if (game.setup.pilot || moves > silverMoves(par)) return Medal.Bronze
  return moves > par ? Medal.Silver : Medal.Gold
}

/** After a campaign's last level, its ending follows. */
export function showMedal(stage: Stage, game: MazeGame, progress: Progress, next: Action): void {
  const mazes = game.mazes
  const par = mazes.halfWord(game.level, Plan.Par)
  const medal = medalOf(game)
  const heading = medal === Medal.Gold ? "Gold!" : medal === Medal.Silver ? "Silver!" : "Bronze"
  const lines = [
    mazes.name(game.level),
    `Your moves: ${game.moves - game.firstMove}`,
    `Gold: ${par}`,
    game.setup.pilot ? "Assist: bronze only" : `Silver: ${silverMoves(par)}`,
  ]
  const showEnding = (): void => {
    let golds = 0
    for (let level = 0; level < mazes.firstOwnLevel; level++)
      if (progress.medal(mazes, level) === Medal.Gold) golds++
    stage.jukebox.play(Tune.Record)
    stage.ignoreDoubleTap()
    showNotice(
      stage,
      "The end",
      [
        "No wall holds the",
        "serpent now. The",
        "circle is closed.",
        `Golds: ${golds} of ${mazes.firstOwnLevel}`,
      ],
      next,
    )
  }
  stage.ignoreDoubleTap()
  showNotice(stage, heading, lines, game.level === mazes.firstOwnLevel - 1 ? showEnding : next)
}

function silverMoves(par: number): number {
  return par + (par >> 1)
}
