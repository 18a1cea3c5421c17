import { type Display, stamperOf } from "../../../hal/display"
import { digitCount } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { DUEL_GROUND } from "../../generated/snake-cards"
import { type DuelGame, Losers, ROUNDS_TO_WIN } from "../rules/duel"
import { Cell } from "../rules/field"
import { GlidingSnake } from "./gliding-snake"
import { Gauge, StatusLine } from "./status-line"
import { type Glider, TiledView } from "./tiled-view"
import { paintTile } from "./tiles"

/** A slice of three shows a side's rounds. */
// prettier-ignore
const MARKS = Glyph.RoundWon + Glyph.RoundWon + Glyph.RoundWon + Glyph.RoundOpen + Glyph.RoundOpen + Glyph.RoundOpen

export class DuelView extends TiledView {
  constructor(
    private readonly duel: DuelGame,
    display: Display,
  ) {
    const look = { ground: DUEL_GROUND, variant: 1 << duel.opponent(), tuft: Sprite.Tuft }
    super(duel, display, new DuelStatus(duel, display, 0), look, new GlidingPair(duel, display))
    // The lengths decide a head-on crash.
    this.lendsTop = false
    this.rival = duel.rival
  }

  override markCrash(isLit: boolean): void {
    const duel = this.duel
    if (duel.losers & Losers.Player) this.markTarget(duel.snake, isLit)
    if (duel.losers & Losers.Rival) this.markTarget(duel.rival, isLit)
  }

  protected override caption(): string {
    const duel = this.duel
    return (
      this.label ||
      (duel.isSuddenDeath() ? "GROW!" : marksFor(duel.wins) + "  " + marksFor(duel.rivalWins))
    )
  }
}

function marksFor(wins: number): string {
  return MARKS.slice(ROUNDS_TO_WIN - wins, 2 * ROUNDS_TO_WIN - wins)
}

class GlidingPair implements Glider {
  private readonly player: GlidingSnake
  private readonly rival: GlidingSnake

  constructor(
    private readonly game: DuelGame,
    private readonly display: Display,
  ) {
    this.player = new GlidingSnake(game.snake, display, Sprite.Tuft)
    this.rival = new GlidingSnake(game.rival, display, Sprite.Tuft, Sprite.RivalHead - Sprite.Head)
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

/** Each snake's length, in its own colour. */
class DuelStatus extends StatusLine<DuelGame> {
  protected override hasScore = false

  protected override updateGauges(): void {
    this.showLength(Gauge.Length, this.game.snake.length, Ink.Lime)
    this.showLength(Gauge.Right, this.game.rival.length, Ink.Hedge)
  }

  private showLength(gauge: Gauge, length: number, ink: Ink): void {
    if (length !== this.shown[gauge]) this.showNumber(gauge, length, digitCount(length), ink)
  }
}
