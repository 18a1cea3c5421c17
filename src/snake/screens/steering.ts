import { Button, type Buttons, Player } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { Glyph } from "../../generated/font"
import type { Playthrough } from "../playthrough"
import { Direction, REVERSE } from "../rules/field"
import { Input } from "../rules/game"

/** By Direction. */
export const ARROWS = Glyph.Pad + Glyph.Up + Glyph.Right + Glyph.Down + Glyph.Left

/** A screen on which each player steers a snake, or chooses its first move. */
export abstract class SteeringScene extends Scene {
  /** By Player. */
  protected readonly firstMoves: Buffer = Buffer.alloc(Player.Two + 1)

  constructor(
    protected readonly play: Playthrough,
    private readonly pause: Action,
  ) {
    super(play.stage)
    this.background = play.session.background
    this.hearsBothPlayers = true
  }

  protected abstract steer(direction: Direction, player: Player): void

  override async press(button: Button, player: Player): Promise<void> {
    if (button === Button.B) this.suspend()
    else if (button < Button.A) this.steer(button as number, player)
  }

  override suspend(): void {
    // Pausing by two opposite buttons steers too, and the countdown lets both choose again.
    if (this.steerers() > 1) this.play.session.input(Input.ForgetTurns)
    this.pause()
  }

  override steerers(): number {
    return this.play.session.steerers
  }

  /** A first move into anything deadly, or back through the coil, is a slip and is ignored. */
  protected choose(direction: Direction, player: Player): void {
    const play = this.play
    const coil = play.view.showsCoil && REVERSE[play.game.snake.heading || Direction.Right]
    if (direction && direction !== coil && play.session.isSafeToward(direction, player))
      this.firstMoves[player] = direction
  }

  protected makeFirstMoves(): void {
    const session = this.play.session
    const moves = this.firstMoves
    if (moves[Player.One] && session.game.snake.turns) session.input(Input.ForgetTurns)
    for (let player = Player.One; player <= Player.Two; player++)
      if (moves[player]) session.input(inputFor(moves[player], player))
  }
}

export function inputFor(direction: Direction, player: Player): number {
  return direction + (player - Player.One) * Input.ForSecond
}

/** The latest direction that is still down, or None. */
export function heldDirection(buttons: Buttons): number {
  if (buttons.held && buttons.held <= Button.Left) return buttons.held
  let direction = Button.Left
  while (direction && !(buttons.downMask & (1 << direction))) direction--
  return direction
}
