// What scripted-console.ts plays: a count of settings, each key and value, and then steps.
export enum Step {
  End,
  Buttons,
  RunUntil,
  Picture,
}

/** The test compiles a larger buffer in its place, and writes each script over that. */
export const SCRIPT: Buffer = hex`00`
