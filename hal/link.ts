// What the simulator's port and its host, the page or the terminal, say to each other.
// A console's image holds none of it.

export type Share = (topic: string, data: Buffer) => Promise<void>

/** The part of a stage that the port looks at between frames. */
export interface LinkedStage {
  scene: {
    /** Whether `type` means anything here. */
    takesText?: boolean
    /** Whether it takes every Enter, even one that follows no typing. */
    takesEnter?: boolean
    hearsBothPlayers?: boolean
    /** One of the on-screen keyboard's characters, or "\b" to delete and "\n" to submit. */
    type(character: string): void
    /** How many players are steering: 0 on a menu. */
    steerers(): number
    /** The screen in words, for those who cannot see it. */
    spoken(): string
    /** Hands the host any recording of the game so far. */
    offerRecording?(share: Share): Promise<void>
  }
  noteUse(): void
}

/** The codes of the events on the host's gamepad service. Only the first is Jacdac's own. */
export enum HostEvent {
  ButtonsChanged = 3,
  /** Carries one character. */
  Typed = 0x80,
  /** Asks for the topic "idle", once all input so far has been dealt with. */
  AskIdle,
  /** Starts the trial's program on its maze. Carries the game's seed, as a word. */
  StartTrial,
}

/** What the host says of its controls, above both players' buttons in the gamepad's word. */
export enum HostControls {
  SecondPlayer = 0x1000000,
  Keyboard = 0x2000000,
}
