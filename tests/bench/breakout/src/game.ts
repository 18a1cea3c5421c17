// A Breakout with no thought for speed: 40 bricks, a ball, a paddle and a score. The bricks never
// break, so that all 40 are drawn and tested in every frame.
import { type Cartridge, type Entry, Ink, Scene, Section } from "ouroboros-snake/engine"
import type { Shell, Stage } from "ouroboros-snake/engine"
import { Button } from "ouroboros-snake/hal"
import { SPRITES } from "./assets"

class Breakout extends Scene {
  private readonly bricks: { x: number; y: number; ink: Ink }[] = []
  private readonly ball = { x: 40, y: 50, dx: 0.7, dy: -1.1 }
  private paddleX = 32
  private score = 0

  constructor(stage: Stage) {
    super(stage)
    this.tickMs = 33
    this.paintsEveryTick = true
    for (let row = 0; row < 5; row++)
      for (let column = 0; column < 8; column++)
        this.bricks.push({ x: 10 * column, y: 10 + 4 * row, ink: row % 2 ? Ink.Red : Ink.Sky })
  }

  override tick(): void {
    const ball = this.ball
    if (this.stage.buttons.isDown(Button.Left)) this.paddleX -= 1.5
    if (this.stage.buttons.isDown(Button.Right)) this.paddleX += 1.5
    ball.x += ball.dx
    ball.y += ball.dy
    if (ball.x < 0 || ball.x > 78) ball.dx = -ball.dx
    if (ball.y > 56) ball.dy = -Math.abs(ball.dy)
    for (const brick of this.bricks) {
      if (ball.y < brick.y + 4 && ball.x + 2 > brick.x && ball.x < brick.x + 10) {
        ball.dy = Math.abs(ball.dy)
        this.score++
        break
      }
    }
  }

  override paint(): void {
    const display = this.display
    display.clear(Ink.Night)
    for (const brick of this.bricks) display.fillRect(brick.x, brick.y, 9, 3, brick.ink)
    display.fillRect(this.ball.x, this.ball.y, 2, 2, Ink.White)
    display.fillRect(this.paddleX, 59, 16, 3, Ink.White)
    display.text(`Score ${this.score}`, 2, 2, Ink.White)
  }
}

export function openGame({ stage }: Shell): Cartridge {
  const start = (): void => stage.show(new Breakout(stage))
  const entries = (): Entry[] => [{ label: "Breakout", section: Section.Play, choose: start }]
  return { name: "Breakout", sprites: SPRITES, records: [], entries }
}
