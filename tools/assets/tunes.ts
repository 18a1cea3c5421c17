import { identifier, type Line, readLines } from "./asset-file"
import { enumOf, hexLiteral } from "./source-text"

const PITCHES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
const MIN_NOTE_MS = 30
const MAX_NOTE_MS = 1000

/** Three bytes a note: hertz, low byte first, then centiseconds. A zero length ends a tune. */
export function tunesModule(): string {
  const names: [string, number][] = []
  const bytes: number[] = []
  for (const line of readLines("tunes.txt")) {
    const [name, ...notes] = line.text.split(/\s+/)
    names.push([identifier(name, line), bytes.length])
    bytes.push(...notes.flatMap((note) => noteBytes(note, line)), 0, 0, 0)
  }
  return `${enumOf("Tune", names)}\nexport const TUNES: Buffer = ${hexLiteral(bytes)}\n`
}

function noteBytes(note: string, line: Line): number[] {
  const match = /^(?:([ACDFG]#?|[BE])([1-8])|-):(\d+)$/.exec(note)
  if (!match) throw line.fail(`"${note}" is not a note such as F#5:120`)
  const [, pitch, octave, ms] = match
  if (Number(ms) < MIN_NOTE_MS || Number(ms) > MAX_NOTE_MS) {
    throw line.fail(`"${note}" must last ${MIN_NOTE_MS} to ${MAX_NOTE_MS} ms`)
  }
  const semitonesAboveA4 = PITCHES.indexOf(pitch) - 9 + 12 * (Number(octave) - 4)
  const hz = pitch ? Math.round(440 * 2 ** (semitonesAboveA4 / 12)) : 0
  return [hz & 0xff, hz >> 8, Math.round(Number(ms) / 10)]
}
