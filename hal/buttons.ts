/** The directions run clockwise. */
export enum Button {
  None,
  Up,
  Right,
  Down,
  Left,
  A,
  B,
  /** No console has it. A port presses it when the player has gone, and the stage then suspends. */
  Pause,
}

/** Masks with bit `1 << button` set for each. */
export const DIRECTIONS =
  (1 << Button.Up) | (1 << Button.Right) | (1 << Button.Down) | (1 << Button.Left)
export const ALL_BUTTONS = DIRECTIONS | (1 << Button.A) | (1 << Button.B)

export enum Player {
  One = 1,
  Two,
}

/** Where one word holds both players' masks of buttons, the second's stands this far up. */
export const SECOND_PLAYER_SHIFT = 16

const PRESS_BITS = 3
const PRESS_MASK = 7
const MAX_QUEUED_BITS = 30

/** Turns a port's samples into presses, in order, and holds them until the stage takes them. */
export class Buttons {
  /** Presses not yet taken, three bits each, the oldest lowest. */
  queue = 0
  /** The latest press, for as long as it is held. */
  held: Button = Button.None
  /** Bit `1 << button` is set for each button that is down. */
  downMask = 0

  /** Ports call this whenever the set of buttons that are down changes. */
  update(downMask: number): void {
    const pressedMask = downMask & ~this.downMask
    this.downMask = downMask
    if (!(downMask & (1 << this.held))) this.held = Button.None
    for (let button = Button.Up; pressedMask >> button; button++) {
      if (!(pressedMask & (1 << button))) continue
      this.held = button
      let shift = 0
      while (this.queue >> shift) shift += PRESS_BITS
      if (shift < MAX_QUEUED_BITS) this.queue |= button << shift
    }
  }

  /**
   * Whether a button is down now. A tap may come and go between two ticks, and only `press` is sure to get that.
   * @devsWhenUsed
   */
  isDown(button: Button): boolean {
    return !!(this.downMask & (1 << button))
  }

  nextPress(): Button {
    const button = this.queue & PRESS_MASK
    this.queue >>= PRESS_BITS
    return button
  }

  /** Forgets what was meant for an earlier screen. */
  forget(): void {
    this.queue = 0
    this.held = Button.None
  }
}
