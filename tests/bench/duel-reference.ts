// The yardstick for Duel's third rival: the territory that is left after two moves by each side,
// by minimax. It shares no code with the rivals, and would take a console seconds a move.
import { SUDDEN_DEATH_MOVE } from "../../src/snake/rules/duel"
import { Cell, cellAt, columnOf, rowOf, STEP } from "../../src/snake/rules/field"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/setup"

const DEPTH_MOVES = 2
const WIN = 10_000
/** Worse than any fair position, or it would settle for draws, and better than a loss. */
const DRAW = -WIN / 2
/** In cells of territory. Both count for a quarter once the lead is safe. */
const LEAD_WORTH = 8
const APPLE_STEP_WORTH = 1
const SAFE_LEAD = 3

export function referencePlayer(game, own, other) {
  return {
    choose() {
      const search = new Search(game, own, other)
      search.bestValue(DEPTH_MOVES, -Infinity, Infinity)
      return search.choice
    },
  }
}

/** A body is the part of `trail` from `tail` on. */
function sideOf(snake) {
  const trail = [snake.tail]
  while (trail.length < snake.length)
    trail.push(trail.at(-1) + STEP[snake.stepAfter(trail.length - 1)])
  return { trail, tail: 0, owed: snake.growthOwed }
}

const headOf = ({ trail }) => trail[trail.length - 1]
const lengthOf = ({ trail, tail }) => trail.length - tail
const distance = (a, b) => Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b))

class Search {
  choice = 1
  /** A bit for each cell that holds no snake. */
  openRows = new Int32Array(TILED_HEIGHT + 2)

  constructor(game, own, other) {
    for (let y = 0; y < TILED_HEIGHT; y++)
      for (let x = 0; x < TILED_WIDTH; x++)
        if (game.field.cells[cellAt(x, y)] < Cell.Body) this.flip(cellAt(x, y))
    this.apples = [game.apple, game.secondApple].filter(Boolean)
    this.move = game.roundMoves + 1
    this.own = sideOf(own)
    this.other = sideOf(other)
  }

  /** The other side is taken to know the reference's move. Exact between `floor` and `ceiling`. */
  bestValue(depth, floor, ceiling) {
    const replies = this.exitsOf(this.other)
    let best = -Infinity
    for (const target of this.exitsOf(this.own)) {
      const toBeat = Math.max(floor, best)
      let worst = Infinity
      for (const reply of replies) {
        const value = this.valueAfter(target, reply, depth, toBeat, Math.min(worst, ceiling))
        worst = Math.min(worst, value)
        if (worst <= toBeat) break
      }
      if (worst <= best) continue
      best = worst
      if (depth === DEPTH_MOVES) this.choice = STEP.indexOf(target - headOf(this.own))
      if (best >= ceiling) break
    }
    return best
  }

  exitsOf(side) {
    const exits = []
    for (let direction = 1; direction <= 4; direction++)
      if (!this.blocks(headOf(side) + STEP[direction])) exits.push(headOf(side) + STEP[direction])
    return exits.length ? exits : [headOf(side) + 1]
  }

  blocks(cell) {
    if (this.openRows[rowOf(cell)] & (1 << columnOf(cell))) return false
    const { own, other } = this
    const isTail = cell === own.trail[own.tail] || cell === other.trail[other.tail]
    return !isTail || this.move >= SUDDEN_DEATH_MOVE
  }

  valueAfter(target, reply, depth, floor, ceiling) {
    const { own, other } = this
    const loses = this.blocks(target)
    const wins = this.blocks(reply)
    if (loses || wins) return loses && wins ? DRAW : (wins ? 1 : -1) * (WIN - this.move)
    const lead = lengthOf(own) - lengthOf(other)
    if (target === reply) return lead ? Math.sign(lead) * (WIN - this.move) : DRAW

    const undoOwn = this.advance(own, target, reply)
    const undoOther = this.advance(other, reply, target)
    this.move++
    const value = depth > 1 ? this.bestValue(depth - 1, floor, ceiling) : this.evaluate()
    this.move--
    undoOther()
    undoOwn()
    return value
  }

  /** Returns what takes the move back. */
  advance(side, target, otherTarget) {
    const { tail, owed } = side
    const tip = side.trail[tail]
    if (this.apples.includes(target)) side.owed += 2
    if (this.move < SUDDEN_DEATH_MOVE) {
      if (side.owed && tip !== target && tip !== otherTarget) side.owed--
      else this.flip(side.trail[side.tail++])
    }
    side.trail.push(target)
    this.flip(target)
    return () => {
      this.flip(side.trail.pop())
      if (side.tail !== tail) this.flip(tip)
      side.tail = tail
      side.owed = owed
    }
  }

  flip(cell) {
    this.openRows[rowOf(cell)] ^= 1 << columnOf(cell)
  }

  evaluate() {
    const { own, other } = this
    let nearest = TILED_WIDTH + TILED_HEIGHT
    for (const apple of this.apples) nearest = Math.min(nearest, distance(apple, headOf(own)))
    const lead = lengthOf(own) + own.owed - lengthOf(other) - other.owed - SAFE_LEAD
    const hunger = LEAD_WORTH * lead - APPLE_STEP_WORTH * nearest
    return territory(this.openRows, headOf(own), headOf(other)) + (lead < 0 ? hunger : hunger / 4)
  }
}

const [open, near, far] = [0, 1, 2].map(() => new Int32Array(TILED_HEIGHT + 2))

/** The cells that `head` reaches first, less those that `otherHead` does. */
export function territory(openRows, head, otherHead) {
  open.set(openRows)
  near.fill(0)[rowOf(head)] = 1 << columnOf(head)
  far.fill(0)[rowOf(otherHead)] = 1 << columnOf(otherHead)
  let balance = 0
  for (let isSpreading = true; isSpreading;) {
    isSpreading = false
    for (let row = 1, nearAbove = 0, farAbove = 0; row <= TILED_HEIGHT; row++) {
      const own = ((near[row] << 1) | (near[row] >> 1) | nearAbove | near[row + 1]) & open[row]
      const other = ((far[row] << 1) | (far[row] >> 1) | farAbove | far[row + 1]) & open[row]
      nearAbove = near[row]
      farAbove = far[row]
      near[row] = own
      far[row] = other
      if (!(own | other)) continue
      isSpreading = true
      open[row] ^= own | other
      for (let bits = own; bits; bits &= bits - 1) balance++
      for (let bits = other; bits; bits &= bits - 1) balance--
    }
  }
  return balance
}
