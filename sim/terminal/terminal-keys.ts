import { Button, Player } from "../../hal/buttons"
import type { SceneStatus } from "../vm/vm-host"
import { ESCAPE } from "./key-reader"

export type Meaning =
  | { button: Button; owner: Player }
  | { text: string }
  | "quit"
  | "background"
  | "focus lost"
  | "focus gained"

// prettier-ignore
const COMMANDS: Partial<Record<string, Meaning>> = {
  "\x03": "quit", "\x04": "quit", "\x1c": "quit", "\x1a": "background",
  "\x1b[O": "focus lost", "\x1b[I": "focus gained",
}
const ARROWS = { A: Button.Up, B: Button.Down, C: Button.Right, D: Button.Left }
/** A terminal sends letters, not places: these are the keys of QWERTY, AZERTY, Cyrillic and Greek. */
const KEYS_OF_BUTTON: [Button, string][] = [
  [Button.Up, "wцς"],
  [Button.Left, "aqфα"],
  [Button.Down, "sыіσ"],
  [Button.Right, "dвδ"],
  [Button.A, "zяζ\r\n"],
  [Button.B, `xчχ ${ESCAPE}`],
]
const AZERTY_LOCALE = /^fr[_-](FR|BE)/

export class TerminalKeys {
  /** It decides only what Z does. The last of Q, A and W that was pressed tells. */
  private layout: "azerty" | "qwerty" | undefined
  private wasTyping = false
  /** The last key, unless it was typed as text. */
  private buttonKey: string | undefined

  constructor(locale: string) {
    if (AZERTY_LOCALE.test(locale)) this.layout = "azerty"
  }

  meaningOf(key: string, status: SceneStatus): Meaning | undefined {
    if (COMMANDS[key]) return COMMANDS[key]
    const text = status.takesText ? this.textOf(key, status) : undefined
    this.wasTyping = text !== undefined && text !== "\n"
    this.buttonKey = text === undefined ? key : undefined
    if (text !== undefined) return { text }
    if (key.startsWith(ESCAPE) && key !== ESCAPE) {
      const button = ARROWS[key.at(-1) as keyof typeof ARROWS]
      return button ? { button, owner: Player.Two } : undefined
    }
    const letter = key.toLowerCase()
    if ("qaw".includes(letter)) this.layout = letter === "q" ? "azerty" : "qwerty"
    // While a snake is steered, A does nothing, so an unknown keyboard's Z may as well be Up.
    const isZUp = this.layout ? this.layout === "azerty" : status.steerers > 0
    const button = letter === "z" && isZUp ? Button.Up : buttonOf(letter)
    return button ? { button, owner: Player.One } : undefined
  }

  help({ takesText, steerers }: SceneStatus): string {
    const [letters, a] = this.layout === "azerty" ? ["ZQSD", "Enter"] : ["WASD", "Z/Enter"]
    if (takesText) return "Type, then Enter   Backspace deletes   Esc: B   Ctrl+C quits"
    if (steerers === 2)
      return `Player 1: ${letters}   Player 2: arrows   Space pauses   Ctrl+C quits`
    return `Arrows or ${letters} steer   ${a}: A   X/Esc/Space: B   Ctrl+C quits`
  }

  /** A held B would flip the pause on and off, and a letter that walked up to a door would type. */
  repeatsWhenHeld(key: string, { takesText }: SceneStatus): boolean {
    if (!takesText) return buttonOf(key.toLowerCase()) !== Button.B
    return key.length > 1 || ![ESCAPE, "\r", this.buttonKey].includes(key)
  }

  private textOf(key: string, { takesEnter }: SceneStatus): string | undefined {
    if (key === "\x7f" || key === "\b") return "\b"
    if (key === "\r" || key === "\n") return takesEnter || this.wasTyping ? "\n" : undefined
    return /^\P{C}$/u.test(key) ? key : undefined
  }
}

function buttonOf(letter: string): Button | undefined {
  return KEYS_OF_BUTTON.find(([, keys]) => keys.includes(letter))?.[0]
}
