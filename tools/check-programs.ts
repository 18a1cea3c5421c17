// Compiles every entry point, which type-checks the device's code and holds it to its budget.
import "./hex"
import { buildProgram } from "./build-program"
import { checkFitsFlash } from "./image/bundle"
import { readManifest } from "./manifest"

const { simulator, headless, trial, boards, examples } = readManifest()
for (const target of [simulator, headless, trial, ...boards, ...examples]) {
  const { codeBytes, bytecode } = buildProgram(target)
  checkFitsFlash(bytecode)
  console.log(
    `${target.entry}: ${codeBytes} of ${target.codeBudgetBytes} bytes of code, ${bytecode.length} in all`,
  )
}
