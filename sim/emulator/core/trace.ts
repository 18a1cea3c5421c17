// A trace is a run of Thumb code as one WebAssembly function, which follows calls and jumps. It
// returns at a conditional branch that is taken, when its cycles are spent, or just before an
// instruction that rp2040js has to take.
import { STORE_OFFSET } from "../../../tools/image/store"
import { touchCache } from "./flash-cache"
import { At, offsetOf, Region, REGION_SHIFT } from "./layout"
import {
  type Instruction,
  isOutsideMemories,
  Local,
  offsetInMemories,
  PC,
  register,
  setRegister,
  spend,
  SPEND_MISS,
} from "./state"
import { isWide, translate } from "./thumb"
import * as w from "./wasm"

const MAX_INSTRUCTIONS = 40
const LINE_SHIFT = 3
const [BUDGET, NEXT_PC] = [Local.Budget, Local.NextPc].map(w.get)

/**
 * Runs one trace after another, for as long as they get anywhere. Traces cannot call each other,
 * because V8 copies a table into every module that imports it.
 */
export function dispatcher(): Uint8Array {
  const [index, budgetBefore] = [Local.Result, Local.Left]
  const turn = w.loop(
    w.set(Local.NextPc, w.and(register(PC), ~1)),
    w.breakIf(isOutsideMemories(NEXT_PC), 1),
    w.set(index, w.load(At.TraceIndexes, offsetInMemories(NEXT_PC), 2)),
    w.breakIf(w.isZero(w.get(index)), 1),
    w.set(budgetBefore, BUDGET),
    w.set(Local.Budget, w.callInTable(w.get(index), BUDGET)),
    w.breakIf(w.differ(BUDGET, w.get(budgetBefore)), 0),
  )
  return w.functionOf(Local.Count, [w.block(turn), BUDGET])
}

export function translateTrace(memory: DataView, start: number): Uint8Array {
  const steps: w.Code[] = []
  let pc: w.Value = start
  let fetchedLine = -1
  while (typeof pc === "number" && steps.length < MAX_INSTRUCTIONS) {
    const at: number = At.Rom + offsetOf(pc)
    const [opcode, second] = [memory.getUint16(at, true), memory.getUint16(at + 2, true)]
    const bytes: w.Width = isWide(opcode) ? 4 : 2
    const isReadable: boolean = offsetOf(pc) >= 0 && offsetOf(pc + 2) >= 0
    const instruction: Instruction | undefined = isReadable
      ? translate(pc, opcode, second)
      : undefined
    const step = [w.set(Local.NextPc, pc), w.breakIf(w.atMostSigned(BUDGET, 0), 0)]
    steps.push(step)
    if (!instruction) {
      step.push(w.breakIf(1, 0))
      break
    }
    // Code in RAM, or in the flash that the firmware writes to, may have changed since.
    if (at >= At.Flash + STORE_OFFSET) {
      const expected = bytes === 4 ? opcode | (second << 16) : opcode
      step.push(w.breakIf(w.differ(w.load(at, 0, bytes), expected), 0))
    }
    const { unless, effect, cycles, readsFlash, jumpsTo, jumpsIf }: Instruction = instruction
    if (unless !== undefined) step.push(w.breakIf(unless, 0))
    for (let half: number = pc; half < pc + bytes; half += 2) {
      if (half >>> REGION_SHIFT === Region.Flash && half >> LINE_SHIFT !== fetchedLine)
        step.push([touchCache(half, SPEND_MISS)])
      fetchedLine = half >> LINE_SHIFT
    }
    if (readsFlash) fetchedLine = -1
    step.push([effect, spend(cycles)])
    if (jumpsIf !== undefined && jumpsTo !== undefined) {
      step.push(w.when(jumpsIf, spend(1), w.set(Local.NextPc, jumpsTo), w.breakIf(1, 1)))
      pc += bytes
    } else pc = jumpsTo ?? pc + bytes
  }
  const body = w.block(steps, w.set(Local.NextPc, pc))
  return w.functionOf(Local.Count, [body, setRegister(PC, NEXT_PC), BUDGET])
}
