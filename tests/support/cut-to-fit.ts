// All the games together are too large for the VM until they are optimised. To run the plain
// bytecode even so, this leaves out functions that one run never calls.
import { Section, sectionOf } from "../../tools/bytecode/sections"
import { MAX_CODE_BYTES } from "../../tools/compiler/code-size"
import { FUNCTION_ENTRY_BYTES } from "../../tools/optimizer/image/layout"
import { Op, Opcode } from "../../tools/optimizer/ops"
import { outputOf } from "./bare-vm"

const TWO_BYTE_NUMBER = 0xf9
const STUB_BYTES = 8
/** By file, how many runs have entered it. */
const timesEntered = new Map()

export async function outputCutToFit(plain, limitMs) {
  const { functionAddresses, rows } = plain.lines
  const files = functionAddresses.map((address) => rows.findLast(([at]) => at <= address)[1])
  // The first two functions are the start-up code.
  const needed = new Set([0, 1])
  for (;;) {
    const bytecode = without(chooseCut(plain, files, needed), plain)
    const output = await outputOf({ bytecode, lines: plain.lines }, limitMs)
    const missed = /^Exception: (\d+)$/.exec(output.find((line) => line.startsWith("Exception")))
    if (!missed) return output
    const index = Number(missed[1])
    needed.add(index)
    timesEntered.set(files[index], (timesEntered.get(files[index]) ?? 0) + 1)
  }
}

/** The largest functions go first, from the files that seem the least likely to be entered. */
function chooseCut({ codeBytes, functions }, files, needed) {
  const entered = new Set([...needed].map((index) => files[index]))
  const odds = (index) => (entered.has(files[index]) ? 1000 : (timesEntered.get(files[index]) ?? 0))
  const saving = (index) => functions[index].bytes - FUNCTION_ENTRY_BYTES - STUB_BYTES
  const spare = [...functions.keys()].filter((index) => !needed.has(index) && saving(index) > 0)
  const cut = new Set()
  for (const index of spare.sort((a, b) => odds(a) - odds(b) || saving(b) - saving(a))) {
    if (codeBytes <= MAX_CODE_BYTES) return cut
    cut.add(index)
    codeBytes -= saving(index)
  }
  throw new Error("this run needs more plain code than the VM holds")
}

/** Each function that is cut throws its own number. The others keep their bytes. */
function without(cut, { bytecode: original, functions }) {
  const image = Buffer.from(original)
  const table = sectionOf(image, Section.Functions)
  let address = table.readUInt32LE(0)
  functions.forEach((_, index) => {
    const entry = table.subarray(index * FUNCTION_ENTRY_BYTES)
    const start = entry.readUInt32LE(0)
    const code = cut.has(index)
      ? [Opcode.Integer, TWO_BYTE_NUMBER, index >> 8, index & 0xff, Op.Throw, 0, 0, 0]
      : original.subarray(start, start + entry.readUInt32LE(4))
    image.set(code, address)
    entry.writeUInt32LE(address, 0)
    entry.writeUInt32LE(code.length, 4)
    address += code.length
  })
  return image
}
