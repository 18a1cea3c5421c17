// Finds the cells that a snake would reach before the other one, after a given move.
//
// Colour the field as a chessboard. Both heads always stand on one colour, so the cell that one of
// them moves to has the other. Floods from there and from the other head stay on opposite colours,
// and swap them at every step. So one bitboard carries both: all that one snake has of the light
// cells, and all that the other has of the dark. A step spreads to every neighbour that it lacks.
import { STEP } from "../rules/field"
import type { Snake } from "../rules/snake"
import { bitOf, countBits, HALF_BITS, newBitboard, wordOf, WORDS } from "../rules/bitboard"
import { type DuelGame, SUDDEN_DEATH_MOVE } from "../rules/duel"

const EVEN_BITS = 0x55555555
/** Beyond this many moves, tails are taken to stand still. */
const TAIL_MOVES = 8

/** A flood that goes one step at a time, and lets tails move on as it does. */
export class Survey {
  /** The moves that it has looked ahead, beyond the first. */
  private depth = 0
  private start = 0
  private tail = 0
  private otherTail = 0
  private readonly open: number[] = newBitboard(0)
  private flood: number[] = newBitboard(0)
  private lastFlood: number[] = newBitboard(0)
  /** Masks the snake's own cells in the flood's even words. */
  private colour = 0
  /** The sums of its own words in the two floods, which rise with each cell gained. */
  private sum = 0
  private lastSum = 0

  constructor(
    private readonly game: DuelGame,
    private readonly snake: Snake,
    private readonly other: Snake,
  ) {}

  /** Unless `isContested`, the other snake's head stays where it is. */
  begin(cell: number, isContested: boolean): void {
    const open = this.open
    const flood = this.flood
    const source = this.game.open
    for (let word = 0; word < WORDS; word++) {
      open[word] = source[word]
      flood[word] = 0
    }
    this.start = cell
    this.colour = (bitOf(cell) << (wordOf(cell) & 1)) & EVEN_BITS ? EVEN_BITS : ~EVEN_BITS
    this.tail = this.snake.tail
    this.otherTail = this.other.tail
    this.depth = 0
    this.moveTails()
    open[wordOf(cell)] &= ~bitOf(cell)
    if (!isContested) return
    // A cell stays in the flood through its neighbours, so both starting cells count as open.
    mark(open, this.other.head)
    mark(flood, this.other.head)
    // A cell that both reach together is the longer snake's, so a shorter one sets out later.
    if (this.snake.length <= this.other.length) this.depth = -2
  }

  /** Takes one step, and returns whether the snake can still go on. */
  spread(): boolean {
    const open = this.open
    const from = this.flood
    const to = this.lastFlood
    if (!this.depth) {
      mark(open, this.start)
      mark(from, this.start)
      this.sum = bitOf(this.start)
      this.lastSum = 0
    }
    const depth = ++this.depth
    if (depth > 0 && depth < TAIL_MOVES) this.moveTails()
    // This is most of a rival's time, and as a loop it takes half as long again.
    // prettier-ignore
    const a = from[0], b = from[1], c = from[2], d = from[3], e = from[4], f = from[5], g = from[6], h = from[7], i = from[8]
    to[0] = ((i << HALF_BITS) | b | (a << 1) | (a >> 1)) & open[0] & ~a
    to[1] = (a | c | (b << 1) | (b >> 1)) & open[1] & ~b
    to[2] = (b | d | (c << 1) | (c >> 1)) & open[2] & ~c
    to[3] = (c | e | (d << 1) | (d >> 1)) & open[3] & ~d
    to[4] = (d | f | (e << 1) | (e >> 1)) & open[4] & ~e
    to[5] = (e | g | (f << 1) | (f >> 1)) & open[5] & ~f
    to[6] = (f | h | (g << 1) | (g >> 1)) & open[6] & ~g
    to[7] = (g | i | (h << 1) | (h >> 1)) & open[7] & ~h
    to[8] = (h | (a >> HALF_BITS) | (i << 1) | (i >> 1)) & open[8] & ~i
    const odd = this.colour
    const even = (this.colour = ~odd)
    // prettier-ignore
    const sum = (to[0] & even) + (to[2] & even) + (to[4] & even) + (to[6] & even) + (to[8] & even) +
      (to[1] & odd) + (to[3] & odd) + (to[5] & odd) + (to[7] & odd)
    const gains = sum > this.lastSum
    this.flood = to
    this.lastFlood = from
    this.lastSum = this.sum
    this.sum = sum
    return gains || depth <= 0
  }

  owns(cell: number): boolean {
    return !!(this.owned(wordOf(cell)) & bitOf(cell))
  }

  /** @hot */
  ownedCount(): number {
    let count = 0
    for (let word = 0; word < WORDS; word++) count += countBits(this.owned(word))
    return count
  }

  /**
   * The cells of both snakes.
   * @hot
   */
  reachedCount(): number {
    let count = 0
    for (let word = 0; word < WORDS; word++)
      count += countBits(this.flood[word] | this.lastFlood[word])
    return count
  }

  /** @hot */
  private owned(word: number): number {
    const colour = word & 1 ? ~this.colour : this.colour
    return (this.flood[word] & colour) | (this.lastFlood[word] & ~colour)
  }

  private moveTails(): void {
    if (this.game.roundMoves + this.depth >= SUDDEN_DEATH_MOVE - 1) return
    this.tail = this.vacate(this.snake, this.tail)
    this.otherTail = this.vacate(this.other, this.otherTail)
  }

  /**
   * Returns where the tail is next.
   * @hot
   */
  private vacate(snake: Snake, tail: number): number {
    const index = this.depth - snake.growthOwed
    if (index < 0 || tail === snake.head) return tail
    mark(this.open, tail)
    return tail + STEP[snake.stepAfter(index)]
  }
}

/** @hot */
function mark(bitboard: number[], cell: number): void {
  bitboard[wordOf(cell)] |= bitOf(cell)
}
