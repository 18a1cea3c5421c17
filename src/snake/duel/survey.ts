// Finds the cells that a snake would reach before the other one, after a given move.
//
// Colour the field as a chessboard. Both heads always stand on one colour, so the cell that one of
// them moves to has the other colour. Floods from there and from the other head stay on opposite
// colours at every step. One flood can therefore carry both, and a mask tells them apart.
import { STEP } from "../rules/field"
import type { Snake } from "../rules/snake"
import { bitOf, countBits, HALF_BITS, newBitboard, wordOf, WORDS } from "./bitboard"
import { type DuelGame, SUDDEN_DEATH_MOVE } from "./duel-game"

const EVEN_BITS = 0x55555555

/** A flood that goes one step at a time, and lets tails move on as it does. */
export class Survey {
  /** The moves that it has looked ahead, beyond the first. */
  depth = 0
  private start = 0
  /** The colour of the snake's own frontier in the first word, after the next step. */
  private colour = 0
  private tail = 0
  private otherTail = 0
  private readonly open: number[] = newBitboard(0)
  private readonly frontier: number[] = newBitboard(0)
  private readonly owned: number[] = newBitboard(0)

  constructor(
    private readonly game: DuelGame,
    private readonly snake: Snake,
    private readonly other: Snake,
  ) {}

  /** Unless `isContested`, the other snake's head stays where it is. */
  begin(cell: number, isContested: boolean): void {
    for (let word = 0; word < WORDS; word++) {
      this.open[word] = this.game.open[word]
      this.frontier[word] = this.owned[word] = 0
    }
    this.start = cell
    this.colour = (bitOf(cell) << (wordOf(cell) & 1)) & EVEN_BITS ? ~EVEN_BITS : EVEN_BITS
    this.tail = this.snake.tail
    this.otherTail = this.other.tail
    this.depth = 0
    this.moveTails()
    this.open[wordOf(cell)] &= ~bitOf(cell)
    if (!isContested) return
    mark(this.frontier, this.other.head)
    // A cell that both reach together is the longer snake's, so a shorter one sets out later.
    if (this.snake.length <= this.other.length) this.depth = -2
  }

  /** Takes one step, and returns whether the snake can still go on. */
  spread(): boolean {
    const frontier = this.frontier
    const open = this.open
    const owned = this.owned
    if (!this.depth) mark(frontier, this.start)
    if (++this.depth > 0) this.moveTails()
    let colour = this.colour
    let gains = false
    let left = frontier[WORDS - 1] << HALF_BITS
    let middle = frontier[0]
    frontier[WORDS] = middle >> HALF_BITS
    for (let word = 0; word < WORDS; word++) {
      const right = frontier[word + 1]
      const reached = (left | right | (middle << 1) | (middle >> 1)) & open[word]
      frontier[word] = reached
      if (reached) {
        open[word] ^= reached
        if (reached & colour) {
          owned[word] |= reached & colour
          gains = true
        }
      }
      left = middle
      middle = right
      colour = ~colour
    }
    // There is an odd number of words, so this is the colour for the next step.
    this.colour = colour
    return gains || this.depth <= 0
  }

  owns(cell: number): boolean {
    return !!(this.owned[wordOf(cell)] & bitOf(cell))
  }

  ownedCount(): number {
    let count = 0
    for (let word = 0; word < WORDS; word++) count += countBits(this.owned[word])
    return count
  }

  private moveTails(): void {
    if (this.game.roundMoves + this.depth >= SUDDEN_DEATH_MOVE - 1) return
    this.tail = this.vacate(this.snake, this.tail)
    this.otherTail = this.vacate(this.other, this.otherTail)
  }

  /** Returns where the tail is next. */
  private vacate(snake: Snake, tail: number): number {
    const index = this.depth - snake.growthOwed
    if (index < 0 || tail === snake.head) return tail
    mark(this.open, tail)
    return tail + STEP[snake.stepAfter(index)]
  }
}

function mark(bitboard: number[], cell: number): void {
  bitboard[wordOf(cell)] |= bitOf(cell)
}
