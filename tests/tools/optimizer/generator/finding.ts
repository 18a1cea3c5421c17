// Turns a program that the optimiser gets wrong into a small one that explains itself.
import { compareBuilds } from "./compare"
import { shrink } from "./shrink"

/** A whole program, which ends with comments that give its seed and both results. */
export async function shrunkFinding(seed, source, toolchain) {
  const symptomOf = async (text) => symptom(await compareBuilds(text, toolchain))
  const original = await symptomOf(source)
  const stillShows = async (text) => (await symptomOf(text)) === original
  // Each step that kept a hang would take the whole time limit.
  const shrunk = original === "optimiser hangs" ? source : await shrink(source, stillShows)
  const { verdict, expected, actual } = await compareBuilds(shrunk, toolchain)
  const notes = [
    `seed ${seed}: ${verdict}`,
    `plain:     ${JSON.stringify(expected)}`,
    `optimised: ${JSON.stringify(actual)}`,
  ]
  return shrunk + notes.map((note) => `// ${note}\n`).join("")
}

/** Shrinking must not end at a statement with two errors, of which either may be thrown. */
function symptom({ verdict, expected, actual }) {
  const withoutMessage = (lines) => lines.filter((line) => !line.startsWith(" message")).join("\n")
  const isOnlyMessage = verdict === "differs" && withoutMessage(expected) === withoutMessage(actual)
  return isOnlyMessage ? "another message" : verdict
}
