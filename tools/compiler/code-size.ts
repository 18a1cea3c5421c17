import { CompileError, type Compiled, type Program } from "./compile"
import { shownPath } from "./mounts"

/** The VM's addresses have 16 bits, and a header of 112 bytes comes before the code. */
export const MAX_CODE_BYTES = 0xffff - 112
const FUNCTIONS_TO_NAME = 5

/** `program` is `plain` itself if it was not optimised. Only the VM's limit applies to it then. */
export function checkCodeSize(program: Program, plain: Compiled, budgetBytes: number): void {
  const limitBytes = program === plain ? MAX_CODE_BYTES : Math.min(budgetBytes, MAX_CODE_BYTES)
  const excessBytes = program.codeBytes - limitBytes
  if (excessBytes <= 0) return
  const limit = limitBytes === MAX_CODE_BYTES ? "the VM's limit" : "its budget in devicescript.json"
  const advice = program === plain ? "Drop --no-optimize, or leave" : "Leave"
  throw new CompileError(
    `the program is ${excessBytes} bytes too large: ${program.codeBytes} bytes of code, where ${limit} is ${limitBytes}. ` +
      `${advice} a game out with --game. The largest functions, before optimising: ${largestFunctions(plain).join(", ")}`,
  )
}

function largestFunctions({ functions, lines }: Compiled): string[] {
  return (
    functions
      .map(({ name, bytes }, index) => ({ name, bytes, address: lines.functionAddresses[index] }))
      // The first two are the compiler's, which start the modules and hang up the methods.
      .slice(2)
      .sort((a, b) => b.bytes - a.bytes)
      .slice(0, FUNCTIONS_TO_NAME)
      .map(({ name, bytes, address }) => {
        const [, file, line] = lines.rows.findLast(([start]) => start <= address)!
        return `${name} (${shownPath(lines.files[file])}:${line}) ${bytes} bytes`
      })
  )
}
