import { Player } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Ink } from "../../generated/inks"
import { Tune } from "../../generated/snake-assets"
import type { Playthrough } from "../playthrough"
import type { Direction } from "../rules/field"
import { ARROWS, heldDirection, SteeringScene } from "./steering"

const COUNT_MS = 400

/** Gives each player time to find their snake again, and to choose its first move. */
export class Countdown extends SteeringScene {
  private count = 3

  constructor(
    play: Playthrough,
    pause: Action,
    private readonly go: Action,
  ) {
    super(play, pause)
    this.tickMs = COUNT_MS
    this.stage.jukebox.play(Tune.Count)
  }

  override paint(): void {
    this.play.view.paint()
    this.paintCount()
  }

  override async enter(): Promise<void> {
    const stage = this.stage
    this.play.view.prepare()
    if (stage.secondButtons) this.choose(heldDirection(stage.secondButtons), Player.Two)
    this.steer(heldDirection(stage.buttons), Player.One)
  }

  override tick(): void {
    this.play.countPause()
    if (this.count === 1) {
      this.makeFirstMoves()
      this.go()
    } else {
      this.count--
      this.play.view.updateStatus()
      this.paintCount()
      this.stage.jukebox.play(Tune.Count)
    }
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Get ready"
  }

  protected override steer(direction: Direction, player: Player): void {
    this.choose(direction, player)
    this.paintCount()
  }

  /** The first player's arrow is on the left, and the last one's on the right. */
  private paintCount(): void {
    const text = `${this.arrowOf(Player.One)}  ${this.count}  ${this.arrowOf(this.steerers())}`
    this.play.view.announce(text, Ink.Yellow)
  }

  private arrowOf(player: Player): string {
    const snake = this.play.session.snakeOf(player)
    return ARROWS.charAt(this.firstMoves[player] || snake.nextDirection())
  }
}
