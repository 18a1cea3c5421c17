// Runs a program on the VM with no host around it, for what it prints.
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { compile } from "../../tools/compiler/compile"
import { withSourceLines } from "../../tools/compiler/line-table"
import { optimize } from "../../tools/optimizer/optimize"

export const ENTRY = "src/main.ts"

export function bothBuilds(source, otherFiles = {}) {
  const plain = compile(ENTRY, { ...otherFiles, [ENTRY]: source })
  return { plain, optimized: optimize(plain) }
}

/** The lines of `console.log`, and of a crash. It stops at a line "done", or after `limitMs`. */
export async function outputOf({ bytecode, lines }, limitMs = 2000) {
  const output = []
  let nowMs = 1
  let hasEnded = false
  const ignore = () => {}
  const vm = await vmLoaderOnNode()(
    { now: () => nowMs },
    { log: ignore, debug: ignore, warn: ignore, error: ignore },
  )({ flashSize: 512 * 1024, sendPacket: ignore, panicHandler: () => (hasEnded = true) })
  vm.dmesg = (line) => {
    if (hasEnded || !/^(>|!|\* (Exception| ))/.test(line)) return
    output.push(...withSourceLines(line.slice(2), lines))
    hasEnded = line === "> done"
  }
  vm.devsInit()
  const refusal = vm.devsDeploy(bytecode)
  if (refusal) throw new Error(`the VM refused the program (code ${refusal})`)
  while (!hasEnded && nowMs < limitMs) nowMs += Math.max(1, Math.ceil(vm._jd_em_process() / 1000))
  return output
}
