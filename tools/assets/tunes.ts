import { REST_HZ } from "../../src/engine/jukebox"
import { identifier, type Line, readLines } from "./asset-file"
import { enumOf } from "./source-text"

const PITCHES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
const MIN_NOTE_MS = 30
const MAX_NOTE_MS = 1000

/** An enum of the tunes in these files, each as the string that the jukebox plays. */
export function tunesSource(enumName: string, ...files: string[]): string {
  return enumOf(enumName, readTunes(files))
}

export function readTunes(files: string[]): [name: string, codes: string][] {
  const taken = new Set<string>()
  return files.flatMap(readLines).map((line): [string, string] => {
    const [name, ...notes] = line.text.split(/\s+/)
    if (notes.length === 0) throw line.fail("the tune has no notes")
    const codes = notes.flatMap((note) => codesOf(note, line))
    return [identifier(name, line, taken), String.fromCharCode(...codes)]
  })
}

function codesOf(note: string, line: Line): number[] {
  const match = /^(?:([ACDFG]#?|[BE])([1-8])|-):(\d+)$/.exec(note)
  if (!match) throw line.fail(`"${note}" is not a note such as F#5:120`)
  const [, pitch, octave, ms] = match
  if (Number(ms) < MIN_NOTE_MS || Number(ms) > MAX_NOTE_MS) {
    throw line.fail(`"${note}" must last ${MIN_NOTE_MS} to ${MAX_NOTE_MS} ms`)
  }
  const semitonesAboveA4 = PITCHES.indexOf(pitch) - 9 + 12 * (Number(octave) - 4)
  const hz = pitch ? Math.round(440 * 2 ** (semitonesAboveA4 / 12)) : REST_HZ
  return [hz, Number(ms)]
}
