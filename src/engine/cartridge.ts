// Where the console and a game meet. Neither imports the other.
import type { Action, MenuItem } from "./menu"
import type { SavedRecord } from "./saved-record"
import type { Scene } from "./scene"
import type { Stage } from "./stage"

/** What the console offers a game. */
export interface Shell {
  stage: Stage
  /** Leaves the game, for the main menu. */
  showMenu: Action
  /** The console's own options, such as sound, for a pause menu. */
  showOptions(back: Action): void
}

/** The main menu lists every game's entries in this order, with Options before Help. */
export enum Section {
  /** A saved game. */
  Continue,
  Play,
  Extras,
  Help,
}

export interface Entry {
  label: string
  /** One line, shown while the cursor is on it. */
  hint?: string
  /** A glyph before the label. */
  icon?: string
  choose: () => Promise<void> | void
  section: Section
  /** Whether the menu first opens on it, if there is no saved game. */
  isPreferred?: boolean
  /** A slot's. Of all the entries that have one, the menu shows only that with the highest. */
  saveSerial?: number
  /** The console sets this to its game's sheet. */
  sprites?: Buffer
}

/** A game, as the console sees it. */
export interface Cartridge {
  name: string
  /** The sheet that `display.sprite` draws from while this game runs. */
  sprites: Buffer
  /** Loaded at power-on. Keys have up to six characters, and are this game's alone. */
  records: SavedRecord[]
  /** Only for release 1's games, whose keys were stored before there were key spaces. */
  hasBareKeys?: boolean
  /** Runs once its records are loaded. */
  afterLoad?(): Promise<void>
  /** Asked each time that the main menu opens. */
  entries(): Entry[]
  /** Rows for the Options screen. */
  options?(): MenuItem[]
  /** Called a moment after each change on that screen. It should write only what has changed. */
  saveOptions?(): Promise<unknown>
  /** What to show when the title is left alone. Any press must call `leave`. */
  demo?(leave: Action): Scene
}

/** Each game exports one of these. */
export type OpenCartridge = (shell: Shell) => Cartridge
