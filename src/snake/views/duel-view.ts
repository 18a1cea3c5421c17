import { type Display, stamperOf } from "../../../hal/display"
import { SCREEN_HEIGHT_PX } from "../../../hal/handheld"
import { STRIP_HEIGHT_PX } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Cell } from "../rules/field"
import { GlidingSnake } from "./gliding-snake"
import { Gauge, STATUS_TOP_PX, StatusLine } from "./status-line"
import { type Glider, TiledView } from "./tiled-view"
import { paintTile } from "./tiles"
import { type DuelGame, Losers, ROUNDS_TO_WIN } from "../rules/duel"

/** Where each side's first mark for a round is. */
const MARKS_LEFT_PX = 16
const RIVAL_MARKS_LEFT_PX = 62
const MARK_PITCH_PX = 3
const MARK_HEIGHT_PX = 5

export class DuelView extends TiledView {
  constructor(
    private readonly duel: DuelGame,
    display: Display,
  ) {
    super(duel, display, new DuelStatus(duel, display, 0), new GlidingPair(duel, display))
  }

  /** A strip must not hide the crash, whoever made it. */
  override farStripTop(): number {
    const duel = this.duel
    const head = duel.losers === Losers.Rival ? duel.rival.head : duel.snake.head
    return 2 * this.topOf(head) < SCREEN_HEIGHT_PX ? SCREEN_HEIGHT_PX - STRIP_HEIGHT_PX : 0
  }

  protected override caption(): string {
    return this.label || (this.duel.isSuddenDeath() ? "GROW!" : "")
  }
}

class GlidingPair implements Glider {
  private readonly player: GlidingSnake
  private readonly rival: GlidingSnake

  constructor(
    private readonly game: DuelGame,
    private readonly display: Display,
  ) {
    this.player = new GlidingSnake(game.snake, display)
    this.rival = new GlidingSnake(game.rival, display, Sprite.RivalHead - Sprite.Head)
  }

  prepare(): void {
    // A console has no room for every stamp, and these are needed more often than a corner.
    stamperOf(this.display).prepareSprite(Sprite.Tuft)
    stamperOf(this.display).prepareSprite(Sprite.Apple)
    this.player.prepare()
    this.rival.prepare()
  }

  paint(phase: number): void {
    this.player.paint(0)
    this.rival.paint(0)
    for (let shown = 1; shown <= phase; shown++) this.glide(shown)
  }

  glide(phase: number): void {
    const vacated = this.game.rival.vacated
    // An apple that has landed there shows once the tail has gone.
    if (phase === 1 && this.game.field.cells[vacated] === Cell.Apple)
      paintTile(this.display, vacated, Sprite.Grass)
    // A head that follows the other's tail is drawn over it.
    const playerFollows = vacated === this.game.snake.head
    if (!playerFollows) this.player.glide(phase)
    this.rival.glide(phase)
    if (playerFollows) this.player.glide(phase)
  }
}

/** Each snake's length, which decides a head-on crash, and a mark for each round that it has won. */
class DuelStatus extends StatusLine<DuelGame> {
  private shownRounds = 0

  protected override paintFixtures(): void {
    const game = this.game
    this.shownRounds = game.wins + game.rivalWins
    for (let round = 0; round < ROUNDS_TO_WIN; round++) {
      this.paintMark(MARKS_LEFT_PX + round * MARK_PITCH_PX, round < game.wins, Ink.Lime)
      this.paintMark(RIVAL_MARKS_LEFT_PX - round * MARK_PITCH_PX, round < game.rivalWins, Ink.Sky)
    }
  }

  protected override updateScore(): void {
    this.showNumber(Gauge.Score, this.game.snake.length, 3, Ink.Lime)
  }

  protected override updateGauges(): void {
    const game = this.game
    this.showNumber(Gauge.Right, game.rival.length, 3, Ink.Sky)
    if (this.shownRounds !== game.wins + game.rivalWins) this.paintFixtures()
  }

  /** A bar, or a stub for a round still to win. */
  private paintMark(x: number, isWon: boolean, ink: Ink): void {
    const heightPx = isWon ? MARK_HEIGHT_PX : 1
    this.display.fillRect(x, STATUS_TOP_PX + MARK_HEIGHT_PX - heightPx, 2, heightPx, ink)
  }
}
