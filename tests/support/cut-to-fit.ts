// All the games together are too large for the VM until they are optimised. To run the plain
// bytecode even so, this leaves out functions that one run never calls.
import { Section, sectionOf } from "../../tools/bytecode/sections"
import { MAX_CODE_BYTES } from "../../tools/compiler/code-size"
import { FUNCTION_ENTRY_BYTES } from "../../tools/optimizer/image/layout"
import { Op, Opcode } from "../../tools/optimizer/ops"
import { outputOf } from "./bare-vm"

/** As short as a function can be. It calls undefined, so the VM reports where it was. */
const STUB = [Opcode.Undefined, Op.Call, Opcode.Undefined, Op.Return]
/** Cutting moves the code, so a crash keeps the VM's own numbers for its functions. */
const NO_LINES = { files: [], functionAddresses: [], rows: [] }
/** By file, how many runs have entered it. */
const timesEntered = new Map()

export async function outputCutToFit(plain, limitMs) {
  const { functionAddresses, rows } = plain.lines
  const files = functionAddresses.map((address) => rows.findLast(([at]) => at <= address)[1])
  // The first two functions are the start-up code.
  const needed = new Set([0, 1])
  for (;;) {
    const cut = chooseCut(plain, files, needed)
    const output = await outputOf({ bytecode: without(cut, plain), lines: NO_LINES }, limitMs)
    const index = Number(/_F(\d+) \(pc/.exec(output.join("\n"))?.[1])
    if (!cut.has(index)) return output
    needed.add(index)
    timesEntered.set(files[index], (timesEntered.get(files[index]) ?? 0) + 1)
  }
}

/** The largest functions go first, from the files that seem the least likely to be entered. */
function chooseCut({ codeBytes, functions }, files, needed) {
  const entered = new Set([...needed].map((index) => files[index]))
  const odds = (index) => (entered.has(files[index]) ? 1000 : (timesEntered.get(files[index]) ?? 0))
  const saving = (index) => functions[index].bytes - FUNCTION_ENTRY_BYTES - STUB.length
  const spare = [...functions.keys()].filter((index) => !needed.has(index) && saving(index) > 0)
  const cut = new Set()
  for (const index of spare.sort((a, b) => odds(a) - odds(b) || saving(b) - saving(a))) {
    cut.add(index)
    codeBytes -= saving(index)
    if (codeBytes <= MAX_CODE_BYTES) return cut
  }
  throw new Error("this run needs more plain code than the VM holds")
}

/** The functions that are not cut keep their bytes. */
function without(cut, { bytecode: original, functions }) {
  const image = Buffer.from(original)
  const table = sectionOf(image, Section.Functions)
  let address = table.readUInt32LE(0)
  functions.forEach((_, index) => {
    const entry = table.subarray(index * FUNCTION_ENTRY_BYTES)
    const start = entry.readUInt32LE(0)
    const code = cut.has(index) ? STUB : original.subarray(start, start + entry.readUInt32LE(4))
    image.set(code, address)
    entry.writeUInt32LE(address, 0)
    entry.writeUInt32LE(code.length, 4)
    address += code.length
  })
  return image
}
