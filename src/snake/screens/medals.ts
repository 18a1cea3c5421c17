import { ALL_VARIANTS } from "../../engine/card"
import { playCard } from "../../engine/card-scene"
import type { Action } from "../../engine/menu"
import { MEDAL_WON } from "../../generated/snake-cards"
import type { ModeHost } from "../modes/game-mode"
import type { MazeGame } from "../rules/maze"
import type { PackedMazes } from "../rules/packed-mazes"
import { Medal } from "../rules/umpire"
import type { Progress } from "../saves/progress"
import { badgeOf, titleOf } from "./level-list"

/** The medals of a campaign, without the player's own levels. */
export function tallyOf(mazes: PackedMazes, progress: Progress): string {
  const counts = Buffer.alloc(Medal.Gold + 1)
  for (let level = 0; level < mazes.firstOwnLevel; level++) counts[progress.medal(mazes, level)]++
  let tally = ""
  for (let medal = Medal.Gold; medal; medal--) tally += ` ${badgeOf(medal)}${counts[medal]}`
  return tally
}

/** For a level just cleared. After a campaign's last level, its `ending` follows. */
export function showMedal(host: ModeHost, game: MazeGame, ending: Buffer, next: Action): void {
  const mazes = game.mazes
  const par = game.umpire.par
  const medal = game.umpire.medal
  const values = [
    ["", "BRONZE", "SILVER!", "GOLD!"][medal],
    titleOf(mazes, game.level),
    `${game.moves - game.firstMove} moves`,
    game.setup.pilot ? "Assist on:" : `Gold: ${par}`,
    game.setup.pilot ? "bronze only" : `Silver: ${par + (par >> 1)}`,
  ]
  const showEnding = (): void =>
    playCard(host.stage, ending, ALL_VARIANTS, ["THE END", tallyOf(mazes, host.progress)], next)
  playCard(
    host.stage,
    MEDAL_WON,
    1 << medal,
    values,
    game.level === mazes.firstOwnLevel - 1 ? showEnding : next,
  )
}
