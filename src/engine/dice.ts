/** A seeded xorshift generator. It uses only 32-bit integers, so every platform rolls alike. */
export class Dice {
  /** Never zero. */
  state: number

  constructor(seed: number) {
    // Scrambled, so that neighbouring seeds do not start with neighbouring rolls.
    const mixed = Math.imul(seed ^ (seed >>> 16) ^ 0x2f6b1d37, 0x45d9f3b)
    this.state = Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b) || 1
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    let state = this.state
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    this.state = state
    return (state >>> 1) % limit
  }
}
