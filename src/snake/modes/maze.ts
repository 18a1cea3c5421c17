import type { Display } from "../../../hal/display"
import type { Action } from "../../engine/menu"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Status } from "../rules/game"
import { MazeGame } from "../rules/maze"
import type { PackedMazes } from "../rules/packed-mazes"
import type { Setup } from "../rules/setup"
import { Medal } from "../rules/umpire"
import { LevelList, titleOf } from "../screens/level-list"
import { showMedal } from "../screens/medals"
import { lookOf } from "../views/scenery"
import { Gauge, STATUS_TOP_PX, StatusLine } from "../views/status-line"
import { TiledView } from "../views/tiled-view"
import type { View } from "../views/view"
import type { ModeHost } from "./game-mode"
import { SoloMode } from "./solo-mode"

const MEDAL_LEFT_PX = 57

/** A campaign of levels. */
export class MazeMode extends SoloMode<MazeGame> {
  constructor(
    id: number,
    name: string,
    icon: string,
    help: string,
    readonly mazes: PackedMazes,
    private readonly ground: Buffer,
    private readonly tuft: Sprite,
    /** The card after its last level. */
    readonly ending: Buffer,
  ) {
    super(id, name, icon, help)
    this.hasWalls = true
    this.growth = 2
  }

  override emptyGame(setup: Setup): MazeGame {
    return new MazeGame(setup, this.mazes)
  }

  override viewOf(game: MazeGame, display: Display, bestScore: number): View {
    return new TiledView(
      game,
      display,
      new MazeStatus(game, display, bestScore),
      lookOf(this.ground, game.field, this.tuft),
    )
  }

  override open(host: ModeHost): void {
    host.stage.show(new LevelList(host, this, this.mazes))
  }

  override prompt(game: MazeGame): string {
    return game.moves === game.firstMove ? titleOf(this.mazes, game.level) : appleCount(game)
  }

  /** @devsWhenUsed */
  override spokenPrompt(game: MazeGame): string {
    return `${titleOf(this.mazes, game.level)}\n${appleCount(game)}`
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
        host.progress.withMedal(this.mazes, game.level, game.umpire.medal),
      )
  }

  /** @devsWhenUsed */
  override debrief(game: MazeGame, host: ModeHost, next: Action, place: number): void {
    if (isCleared(game)) showMedal(host, game, this.ending, next)
    else this.celebrate(game, host, next, place)
  }
}

function appleCount(game: MazeGame): string {
  return `Eat ${game.applesLeft} apple${game.applesLeft > 1 ? "s" : ""}`
}

function isCleared(game: MazeGame): boolean {
  return game.status === Status.Milestone || game.status === Status.Won
}

/** Lives, the medal that the moves so far would earn, and apples to go. */
class MazeStatus extends StatusLine<MazeGame> {
  protected override updateGauges(): void {
    this.showCounter(this.game.lives, Sprite.Heart, Ink.White)
    this.showNumber(Gauge.Right, this.game.applesLeft, 2, Ink.White)
    const medal = this.game.umpire.medal
    if (medal === this.shown[Gauge.Medal]) return
    this.shown[Gauge.Medal] = medal
    this.display.sprite(Sprite.SmallBronze + medal - Medal.Bronze, MEDAL_LEFT_PX, STATUS_TOP_PX)
  }
}
