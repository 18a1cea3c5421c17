// Writes a small random program in DeviceScript's subset, one statement to a line. It starts from
// the main statements, and declares functions, classes and globals as they come to need them.
import { laidOut } from "../layout"
import { classText } from "./classes"
import { observation } from "./observations"
import { Scope } from "./scope"
import { statement, statements } from "./statements"
import { Swarm } from "./swarm"

/** Longer than all of a program's fibers take. */
const LAST_WAIT_MS = 1000
/** Small programs are quick, and give the analysis least to be unsure of. */
const MAX_CHARACTERS = [900, 1200, 1200, 1600, 1600, 4000]

export function randomProgram(seed) {
  const dice = new Swarm(seed)
  const limit = dice.pick(MAX_CHARACTERS)
  for (;;) {
    const source = programOfAnySize(dice.below(2 ** 30))
    if (source.length <= limit) return source
  }
}

function programOfAnySize(seed) {
  const scope = new Scope(seed)
  const { dice, program } = scope
  const add = (lines) => program.main.push(...lines, ...program.late.splice(0))
  const count = dice.pick([4, 5, 7])
  const isInFunction = dice.oneIn(2)
  dice.times(isInFunction ? 0 : 2, isInFunction ? 2 : count, () => add(statement(scope)))
  if (isInFunction) {
    const body = scope.routine({ isAsync: true, mayReturn: false })
    add(["async function play() {", ...statements(body, 3, count), "}", "await play();"])
  }
  if (program.hasFibers && !dice.oneIn(4)) add([`await ds.sleep(${dice.pick([2, 10])});`])
  for (const global of [...program.globals]) if (!dice.oneIn(4)) add(observation(scope, global))
  if (program.hasFibers) add([`await ds.sleep(${LAST_WAIT_MS});`])
  const body = [
    ...program.classes.flatMap(classText),
    ...program.routines.flatMap(({ lines }) => lines ?? []),
    ...program.main,
    `console.log("done");`,
  ].join("\n")
  const header = [
    "// @ts-nocheck",
    ...(body.includes("ds.") ? [`import * as ds from "@devicescript/core";`] : []),
    ...(body.includes("Oops") ? ["class Oops extends Error {}"] : []),
  ]
  return laidOut([...header, body].join("\n"))
}
