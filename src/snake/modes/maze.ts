import type { Display } from "../../../hal/display"
import type { Action } from "../../engine/menu"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Status } from "../rules/game"
import { MazeGame } from "../rules/maze"
import type { PackedMazes } from "../rules/packed-mazes"
import type { Setup } from "../rules/setup"
import { LevelList } from "../screens/level-list"
import { medalOf, showMedal } from "../screens/medals"
import { Gauge, STATUS_TOP_PX, StatusLine } from "../views/status-line"
import { TiledView } from "../views/tiled-view"
import type { View } from "../views/view"
import type { ModeHost } from "./game-mode"
import { SoloMode } from "./solo-mode"

/** A campaign of levels. */
export class MazeMode extends SoloMode<MazeGame> {
  constructor(
    id: number,
    name: string,
    help: string,
    readonly mazes: PackedMazes,
  ) {
    super(id, name, help)
    this.hasWalls = true
  }

  protected override adjust(setup: Setup): void {
    setup.growth = 2
  }

  override emptyGame(setup: Setup): MazeGame {
    return new MazeGame(setup, this.mazes)
  }

  override viewOf(game: MazeGame, display: Display, bestScore: number): View {
    return new TiledView(game, display, new MazeStatus(game, display, bestScore))
  }

  override open(host: ModeHost): void {
    host.stage.show(new LevelList(host, this, this.mazes))
  }

  override prompt(game: MazeGame): string {
    return `Eat ${game.applesLeft} apple${game.applesLeft > 1 ? "s" : ""}`
  }

  override outcome(game: MazeGame): string {
    if (isCleared(game)) return "Level cleared!"
    return game.lives ? `Life lost: ${game.lives} left` : "No lives left"
  }

  override summary(game: MazeGame): string {
    return `${this.name} ${game.level + 1}: ${game.score} pts`
  }

  /** From the level that this game reached. */
  override variantAfter(game: MazeGame): number {
    return game.status === Status.Won ? Math.min(game.setup.variant, game.level) : game.level
  }

  override async reward(game: MazeGame, host: ModeHost): Promise<void> {
    if (isCleared(game))
      await host.stage.vault.save(
        host.progress,
        host.progress.withMedal(this.mazes, game.level, medalOf(game)),
      )
  }

  override debrief(game: MazeGame, host: ModeHost, next: Action): void {
    if (isCleared(game)) showMedal(host.stage, game, host.progress, next)
    else next()
  }
}

function isCleared(game: MazeGame): boolean {
  return game.status === Status.Milestone || game.status === Status.Won
}

/** Lives, and apples to go. */
class MazeStatus extends StatusLine<MazeGame> {
  protected override paintFixtures(): void {
    this.display.sprite(Sprite.Apple, 66, STATUS_TOP_PX)
  }

  protected override updateGauges(): void {
    this.showCounter(this.game.lives, Sprite.Heart, Ink.White)
    this.showNumber(Gauge.Right, this.game.applesLeft, 2, Ink.White)
  }
}
