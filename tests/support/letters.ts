import { Button } from "../../hal/buttons"

const BUTTON_OF = {
  U: Button.Up,
  R: Button.Right,
  D: Button.Down,
  L: Button.Left,
  A: Button.A,
  B: Button.B,
  P: Button.Pause,
}

export const buttonsOf = (letters) => [...letters].map((letter) => BUTTON_OF[letter])
