import { type Action, Ink, Menu, Scene, type Stage } from "ouroboros-snake/engine"
import { Button, Flip, SCREEN_WIDTH_PX } from "ouroboros-snake/hal"
import { Sprite, Tune } from "./assets"
import { BRICK_HEIGHT_PX, BRICK_WIDTH_PX, type Bricks } from "./bricks"
import { CEILING_PX, News, PADDLE_TOP_PX, WALL_TOP_PX } from "./bricks"

const ROW_INKS = [Ink.Red, Ink.Amber, Ink.Yellow, Ink.Lime, Ink.Sky]
/** By `News`. */
const EFFECTS = ["", Tune.Paddle, Tune.Brick, Tune.Gift, Tune.Lost, Tune.Cleared]

/** `tick` moves and `paint` draws. The stage works out what to send. */
export class BricksScene extends Scene {
  constructor(
    stage: Stage,
    readonly game: Bricks,
    private readonly finish: Action,
  ) {
    super(stage)
    this.tickMs = 32
    this.paintsEveryTick = true
  }

  override async enter(): Promise<void> {
    this.stage.jukebox.loop(Tune.Theme)
  }

  override tick(): void {
    const { buttons, jukebox } = this.stage
    const steer = (buttons.isDown(Button.Right) ? 1 : 0) - (buttons.isDown(Button.Left) ? 1 : 0)
    const news = this.game.step(steer)
    if (news !== News.None) jukebox.play(EFFECTS[news])
    if (this.game.lives > 0) return
    jukebox.stopLoop()
    this.finish()
  }

  override async press(button: Button): Promise<void> {
    if (button === Button.A) this.game.serve()
    if (button === Button.B) this.suspend()
  }

  override suspend(): void {
    const stage = this.stage
    const resume = (): void => stage.show(this)
    const items = [
      { label: "Resume", choose: resume },
      { label: "Give up", choose: this.finish },
    ]
    stage.jukebox.stopLoop()
    stage.show(new Menu(stage, "Paused", [], items, resume))
  }

  override isLive(): boolean {
    return this.game.balls.length > 0
  }

  override paint(): void {
    const { display, game } = this
    display.clear(Ink.Night)
    display.digits(game.score, 4, 2, 1, Ink.White)
    for (let life = 1; life <= game.lives; life++)
      display.sprite(Sprite.Life, SCREEN_WIDTH_PX - 5 * life, 2)
    display.fillRect(0, CEILING_PX - 1, SCREEN_WIDTH_PX, 1, Ink.Slate)
    for (let row = 0; row < game.rows.length; row++) this.paintRow(game.rows[row], row)
    for (const { x, y, present } of game.gifts) display.sprite(Sprite.Gift + present, x - 2, y - 2)
    for (const { x, y } of game.balls) display.sprite(Sprite.Ball, x - 1, y - 1)
    this.paintPaddle()
    if (game.balls.length === 0) this.paintServe()
  }

  private paintRow(bricks: number[], row: number): void {
    const display = this.display
    const y = WALL_TOP_PX + row * BRICK_HEIGHT_PX
    const ink = ROW_INKS[row]
    for (const x of bricks) display.fillRect(x, y, BRICK_WIDTH_PX - 1, BRICK_HEIGHT_PX - 1, ink)
  }

  private paintPaddle(): void {
    const { display, game } = this
    const left = Math.floor(game.paddleX - game.paddleWidth / 2)
    display.sprite(Sprite.PaddleEnd, left, PADDLE_TOP_PX)
    display.fillRect(left + 3, PADDLE_TOP_PX, game.paddleWidth - 6, 3, Ink.White)
    display.flippedSprite(
      Sprite.PaddleEnd,
      left + game.paddleWidth - 3,
      PADDLE_TOP_PX,
      Flip.Horizontal,
    )
  }

  /** The ball waits on the paddle, with a line to show where it will go. */
  private paintServe(): void {
    const { display, game } = this
    const y = PADDLE_TOP_PX - 2
    display.drawLine(game.paddleX, y, game.paddleX + 6 * game.aim, y - 9, Ink.Mist)
    display.fillCircle(game.paddleX, y, 1, Ink.White)
    if (game.score === 0) display.text("A serves", 25, 37, Ink.Sky)
  }
}
