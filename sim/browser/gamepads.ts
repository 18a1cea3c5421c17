import { Button, Player } from "../../hal/buttons"
import type { HeldButtons } from "./buttons"

/** By index in the Gamepad API's standard layout. */
// prettier-ignore
const BUTTON_OF_INDEX: [number, Button][] = [
  [0, Button.A], [1, Button.B], [9, Button.B],
  [12, Button.Up], [13, Button.Down], [14, Button.Left], [15, Button.Right],
]
const STICK_THRESHOLD = 0.6
/** A hat on one axis runs clockwise from up in eight steps, from -1 to 1, and rests beyond. */
const HAT_AXIS = 9
const HAT_STEP = 2 / 7
const AXIS_TOLERANCE = 0.02

export class Gamepads {
  /** By pad and axis: whether it has behaved as one half of a d-pad, once it has shown either way. */
  private readonly isDpadAxis = new Map<string, boolean>()
  /** By pad. Each keeps its player for as long as it is plugged in. */
  private readonly players = new Map<string, Player>()

  constructor(
    private readonly buttons: HeldButtons,
    private readonly onUnplugged: () => void,
  ) {}

  hasSecondPlayer(): boolean {
    return this.padCountOf(Player.Two) > 0
  }

  /** Returns whether any pad is in use. */
  poll(): boolean {
    const pads = new Map(connectedPads().map((pad) => [`pad ${pad.index} ${pad.id}`, pad]))
    for (const name of this.players.keys()) {
      if (pads.has(name)) continue
      this.report(name, [])
      this.players.delete(name)
      this.onUnplugged()
    }
    let isInUse = false
    for (const [name, pad] of pads) {
      const isFirstSeated = this.padCountOf(Player.One) > this.padCountOf(Player.Two)
      if (!this.players.has(name)) this.players.set(name, isFirstSeated ? Player.Two : Player.One)
      const down = this.buttonsOf(pad)
      this.report(name, down)
      isInUse ||= down.some(Boolean)
    }
    return isInUse
  }

  private padCountOf(player: Player): number {
    return [...this.players.values()].filter((each) => each === player).length
  }

  private report(name: string, down: (Button | undefined)[]): void {
    for (let button = Button.Up; button <= Button.B; button++) {
      const held = down.includes(button) ? button : undefined
      this.buttons.hold(`${name} ${button}`, held, this.players.get(name))
    }
  }

  private buttonsOf(pad: Gamepad): (Button | undefined)[] {
    const down = BUTTON_OF_INDEX.map(([at, button]) =>
      pad.buttons[at]?.pressed ? button : undefined,
    )
    const stick = directionOf(pad.axes[0], pad.axes[1])
    if (pad.mapping === "standard") return [...down, stick]
    // Any other pad has its d-pad on a hat, or on its last two axes.
    const [x, y] = [-2, -1].map((back) => this.dpadAxis(pad, pad.axes.length + back))
    return [...down, stick, hatDirection(pad.axes[HAT_AXIS]), directionOf(x, y)]
  }

  /** A d-pad's axis rests at 0 and jumps to 1 or -1. A trigger's rests at -1, and slides. */
  private dpadAxis(pad: Gamepad, axis: number): number {
    const [key, value = 0] = [`${pad.index} ${pad.id} ${axis}`, pad.axes[axis]]
    const isAt = (size: number): boolean => Math.abs(Math.abs(value) - size) < AXIS_TOLERANCE
    if (!isAt(0) && !isAt(1)) this.isDpadAxis.set(key, false)
    else if (isAt(0) && !this.isDpadAxis.has(key)) this.isDpadAxis.set(key, true)
    return this.isDpadAxis.get(key) ? value : 0
  }
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null)
  } catch {
    // A frame that is not allowed gamepads throws, and an insecure page has no such method.
    return []
  }
}

function directionOf(x: number = 0, y: number = 0): Button | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return undefined
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? Button.Right : Button.Left
  return y > 0 ? Button.Down : Button.Up
}

function hatDirection(value: number | undefined): Button | undefined {
  return [Button.Up, Button.Right, Button.Down, Button.Left].find(
    (_, quarter) => Math.abs((value ?? NaN) - (2 * quarter * HAT_STEP - 1)) < AXIS_TOLERANCE,
  )
}
