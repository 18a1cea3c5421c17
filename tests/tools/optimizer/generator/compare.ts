// Runs one program plain and optimised, and says how the two differ.
import { runInNewContext } from "node:vm"
import { outputOf } from "../../../support/bare-vm"

const OPTIMIZER_LIMIT_MS = 10_000

/** When a program meets one of the VM's limits is allowed to differ. */
const LIMIT = /InfiniteLoop|StackOverflow|OutOfMemory|Timeout|stack overflow/i
const FUNCTION_AS_TEXT = /\[(Function|Closure|Method): [^\]]*\]/g
/** The VM's errors show most values by where they are in memory. */
const FUNCTION_BY_ADDRESS = /[\w:]+@\S+|\b(fun|method|closure|bound):[\da-fx:]+/gi
const VALUE_BY_ADDRESS = /\b(map|array|buffer|buf|string|str):[\da-fx]+/gi

/**
 * `verdict` is "same"; "differs", "optimiser fails", "optimiser hangs" or "VM fails", which are
 * faults; or "does not compile" or "meets a limit", which say nothing of the optimiser.
 */
export async function compareBuilds(source, { compile, optimize }) {
  const result = { verdict: "does not compile", expected: [], actual: [] }
  try {
    result.plain = compile(source)
    result.verdict = "meets a limit"
    result.expected = await comparableOutput(result.plain)
    if (result.expected.some((line) => LIMIT.test(line))) return result
    result.verdict = "optimiser fails"
    const work = () => optimize(result.plain)
    result.optimized = runInNewContext("work()", { work }, { timeout: OPTIMIZER_LIMIT_MS })
    result.verdict = "VM fails"
    result.actual = await comparableOutput(result.optimized)
    result.verdict = result.actual.join("\n") === result.expected.join("\n") ? "same" : "differs"
  } catch (error) {
    if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") result.verdict = "optimiser hangs"
    result.actual = [String(error)]
  }
  return result
}

export function isFault({ verdict }) {
  return ["differs", "optimiser fails", "optimiser hangs", "VM fails"].includes(verdict)
}

async function comparableOutput(program) {
  return (await outputOf(program)).map((line) =>
    line
      .replace(FUNCTION_AS_TEXT, "[Function]")
      .replace(FUNCTION_BY_ADDRESS, "function")
      .replace(VALUE_BY_ADDRESS, (_, kind) => kind.slice(0, 3)),
  )
}
