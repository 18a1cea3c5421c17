import type { Display } from "../../../hal/display"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Status } from "../rules/game"
import { MazeGame } from "../rules/maze"
import type { Mazes } from "../rules/mazes"
import type { Settings } from "../rules/settings"
import { Medal } from "../saves/progress"
import { LevelList } from "../screens/level-list"
import { Gauge, StatusLine } from "../views/status-line"
import { TiledView } from "../views/tiled-view"
import type { View } from "../views/view"
import { GameMode, type ModeHost } from "./game-mode"

/** A campaign of levels. */
export class MazeMode extends GameMode<MazeGame> {
  constructor(
    id: number,
    name: string,
    readonly mazes: Mazes,
  ) {
    super(id, name)
    this.hasWalls = true
  }

  protected override adjust(settings: Settings): void {
    settings.growth = 2
  }

  override emptyGame(settings: Settings): MazeGame {
    return new MazeGame(settings, this.mazes)
  }

  override viewOf(game: MazeGame, display: Display, bestScore: number): View {
    return new TiledView(game, display, new MazeStatus(game, display, bestScore))
  }

  override open(host: ModeHost): void {
    host.stage.show(new LevelList(host, this, this.mazes))
  }

  override prompt(game: MazeGame): string {
    return `${game.level + 1}. ${this.mazes.name(game.level)}`
  }

  override async reward(game: MazeGame, host: ModeHost): Promise<void> {
    if (game.status !== Status.LevelCleared && game.status !== Status.Won) return
    await host.stage.vault.save(
      host.progress,
      host.progress.withMedal(this.mazes, game.level, Medal.Bronze),
    )
  }
}

/** Lives, and apples to go. */
class MazeStatus extends StatusLine<MazeGame> {
  protected override paintFixtures(): void {
    this.display.sprite(Sprite.Apple, 66, 1)
  }

  protected override updateGauges(): void {
    this.showCounter(this.game.lives, Sprite.Heart, 0, Ink.White)
    this.showNumber(Gauge.Right, this.game.applesLeft, 2, Ink.White)
  }
}
