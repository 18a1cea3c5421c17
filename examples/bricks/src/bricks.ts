// The rules. Places are in pixels, and speeds in pixels a tick.
import { Dice } from "ouroboros-snake/engine"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "ouroboros-snake/hal"

export const CEILING_PX = 8
export const PADDLE_TOP_PX = 59
export const BRICK_WIDTH_PX = 10
export const BRICK_HEIGHT_PX = 4
const COLUMNS = 8
const ROWS = 5
export const WALL_TOP_PX = 12
const WALL_BOTTOM_PX = WALL_TOP_PX + ROWS * BRICK_HEIGHT_PX
const PADDLE_SPEED = 1.75
const USUAL_PADDLE_PX = 16
const WIDE_PADDLE_PX = 24
const GIFT_SPEED = 0.6
const MAX_BALLS = 2
const MAX_BALL_SPEED = 1.8

export enum Present {
  Ball,
  WidePaddle,
}

/** What a tick was notable for. A later one outranks an earlier. */
export enum News {
  None,
  Paddle,
  Brick,
  Gift,
  Lost,
  Cleared,
}

export interface Ball {
  x: number
  y: number
  dx: number
  dy: number
}

export interface Gift {
  x: number
  y: number
  present: Present
}

export class Bricks {
  /** For each row, the left edge of each brick that stands. */
  rows: number[][] = []
  /** Empty until the player serves. */
  balls: Ball[] = []
  gifts: Gift[] = []
  /** Of its middle. */
  paddleX: number = SCREEN_WIDTH_PX / 2
  paddleWidth: number = USUAL_PADDLE_PX
  /** Which way a serve goes: -1 or 1. */
  aim = 1
  score = 0
  lives = 3
  private bricksLeft = 0
  private ballSpeed = 0.9
  private news: News = News.None
  private readonly dice: Dice

  constructor(seed: number) {
    this.dice = new Dice(seed)
    this.buildWall()
  }

  serve(): void {
    if (this.balls.length === 0) this.addBall()
  }

  /** `steer` is -1, 0 or 1. */
  step(steer: number): News {
    this.news = News.None
    if (steer !== 0) this.aim = steer
    const half = this.paddleWidth / 2
    const x = this.paddleX + steer * PADDLE_SPEED
    this.paddleX = Math.max(half, Math.min(SCREEN_WIDTH_PX - half, x))
    if (this.balls.length === 0) return this.news

    for (const ball of this.balls) this.moveBall(ball)
    this.balls = this.balls.filter((ball) => ball.y < SCREEN_HEIGHT_PX + 2)
    for (let at = this.gifts.length - 1; at >= 0; at--)
      if (!this.moveGift(this.gifts[at])) this.gifts.splice(at, 1)

    if (this.bricksLeft === 0) {
      this.ballSpeed = Math.min(this.ballSpeed * 1.15, MAX_BALL_SPEED)
      this.buildWall()
      this.endRally(News.Cleared)
    } else if (this.balls.length === 0) {
      this.lives--
      this.endRally(News.Lost)
    }
    return this.news
  }

  private buildWall(): void {
    for (let row = 0; row < ROWS; row++) {
      this.rows[row] = []
      for (let column = 0; column < COLUMNS; column++) this.rows[row].push(column * BRICK_WIDTH_PX)
    }
    this.bricksLeft = ROWS * COLUMNS
  }

  private addBall(): void {
    const ball = { x: this.paddleX, y: PADDLE_TOP_PX - 2, dx: 0, dy: 0 }
    this.launch(ball, this.aim * 0.6)
    this.balls.push(ball)
  }

  /** Upwards. `slant` runs from -1 to 1. */
  private launch(ball: Ball, slant: number): void {
    ball.dx = this.ballSpeed * slant
    ball.dy = -this.ballSpeed * (1.2 - Math.abs(slant) / 2)
  }

  /** One axis at a time, so that it is plain which way to bounce. */
  private moveBall(ball: Ball): void {
    const x = ball.x + ball.dx
    if (x < 1 || x >= SCREEN_WIDTH_PX - 1 || this.breakBrickAt(x, ball.y)) ball.dx = -ball.dx
    else ball.x = x
    const y = ball.y + ball.dy
    if (y < CEILING_PX + 1 || this.breakBrickAt(ball.x, y)) ball.dy = -ball.dy
    else ball.y = y
    if (ball.dy > 0 && this.touchesPaddle(ball.x, ball.y + 1)) {
      this.launch(ball, (ball.x - this.paddleX) / (this.paddleWidth / 2 + 2))
      this.report(News.Paddle)
    }
  }

  private breakBrickAt(x: number, y: number): boolean {
    if (y < WALL_TOP_PX || y >= WALL_BOTTOM_PX) return false
    const left = Math.floor(x / BRICK_WIDTH_PX) * BRICK_WIDTH_PX
    const row = Math.floor((y - WALL_TOP_PX) / BRICK_HEIGHT_PX)
    const at = this.rows[row].indexOf(left)
    if (at < 0) return false
    this.rows[row].splice(at, 1)
    this.bricksLeft--
    this.score += ROWS - row
    if (this.dice.below(6) === 0)
      this.gifts.push({ x: left + BRICK_WIDTH_PX / 2, y, present: this.dice.below(2) })
    this.report(News.Brick)
    return true
  }

  /** Returns whether it is still falling. */
  private moveGift(gift: Gift): boolean {
    gift.y += GIFT_SPEED
    if (!this.touchesPaddle(gift.x, gift.y + 2)) return gift.y < SCREEN_HEIGHT_PX + 2
    if (gift.present === Present.WidePaddle) this.paddleWidth = WIDE_PADDLE_PX
    else if (this.balls.length < MAX_BALLS) this.addBall()
    this.report(News.Gift)
    return false
  }

  private touchesPaddle(x: number, y: number): boolean {
    const isLevel = y >= PADDLE_TOP_PX && y < PADDLE_TOP_PX + 4
    return isLevel && Math.abs(x - this.paddleX) <= this.paddleWidth / 2 + 2
  }

  private endRally(news: News): void {
    this.balls = []
    this.gifts = []
    this.paddleWidth = USUAL_PADDLE_PX
    this.report(news)
  }

  private report(news: News): void {
    if (news > this.news) this.news = news
  }
}
