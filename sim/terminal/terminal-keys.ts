import { Button } from "../../hal/buttons"

const FOCUS_LOST = "\x1b[O"

// prettier-ignore
const MEANINGS: Partial<Record<string, Button | "quit">> = {
  "\x1b[A": Button.Up, "\x1b[B": Button.Down, "\x1b[C": Button.Right, "\x1b[D": Button.Left,
  "\x1bOA": Button.Up, "\x1bOB": Button.Down, "\x1bOC": Button.Right, "\x1bOD": Button.Left,
  w: Button.Up, s: Button.Down, d: Button.Right, a: Button.Left,
  z: Button.A, "\r": Button.A, "\n": Button.A,
  x: Button.B, "\x1b": Button.B, " ": Button.B,
  [FOCUS_LOST]: Button.Pause,
  q: "quit", "\x03": "quit", "\x04": "quit",
}

export function meaningsOf(input: string): (Button | "quit")[] {
  // eslint-disable-next-line no-control-regex -- escape sequences are the point
  const keys = input.match(/\x1b\[[\d;]*[@-~]|\x1bO.|./gs) ?? []
  return keys.flatMap((key) => MEANINGS[key.length === 1 ? key.toLowerCase() : key] ?? [])
}
