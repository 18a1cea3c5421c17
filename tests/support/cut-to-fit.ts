// All the games together are too large for the VM until they are optimised. To run the plain
// bytecode even so, this leaves out the functions of the files that one run does not need.
import { MAX_CODE_BYTES } from "../../tools/compiler/code-size"
import { FUNCTION_ENTRY_BYTES, Section, sectionOf } from "../../tools/optimizer/image/layout"
import { Op, Opcode } from "../../tools/optimizer/ops"
import { outputOf } from "./bare-vm"

const TWO_BYTE_NUMBER = 0xf9
const STUB_BYTES = 8
/** By file, how many runs have needed it. The least needed is the first to go. */
const timesNeeded = new Map()

export async function outputCutToFit(plain, limitMs) {
  const { functionAddresses, rows } = plain.lines
  const files = functionAddresses.map((address) => rows.findLast(([at]) => at <= address)[1])
  // The first two functions are the start-up code.
  const needed = new Set(files.slice(0, 2))
  for (;;) {
    const bytecode = without(chooseCut(plain, files, needed), plain.bytecode, files)
    const output = await outputOf({ bytecode, lines: plain.lines }, limitMs)
    const missed = /^Exception: (\d+)$/.exec(output.find((line) => line.startsWith("Exception")))
    if (!missed) return output
    const file = Number(missed[1])
    needed.add(file)
    timesNeeded.set(file, (timesNeeded.get(file) ?? 0) + 1)
  }
}

function chooseCut({ codeBytes, functions }, files, needed) {
  const savings = new Map()
  functions.forEach(({ bytes }, index) => {
    const saved = bytes - FUNCTION_ENTRY_BYTES - STUB_BYTES
    if (!needed.has(files[index]))
      savings.set(files[index], (savings.get(files[index]) ?? 0) + saved)
  })
  const need = (file) => timesNeeded.get(file) ?? 0
  const order = [...savings.keys()].sort(
    (a, b) => need(a) - need(b) || savings.get(b) - savings.get(a),
  )
  const cut = new Set()
  for (const file of order) {
    if (codeBytes <= MAX_CODE_BYTES) break
    cut.add(file)
    codeBytes -= savings.get(file)
  }
  if (codeBytes > MAX_CODE_BYTES)
    throw new Error("this run needs more plain code than the VM holds")
  return cut
}

/** Each function that is cut throws its file's number. The others keep their bytes. */
function without(cut, original, files) {
  const image = Buffer.from(original)
  const table = sectionOf(image, Section.Functions)
  let address = table.readUInt32LE(0)
  files.forEach((file, index) => {
    const entry = table.subarray(index * FUNCTION_ENTRY_BYTES)
    const start = entry.readUInt32LE(0)
    const code = cut.has(file)
      ? [Opcode.Integer, TWO_BYTE_NUMBER, file >> 8, file & 0xff, Op.Throw, 0, 0, 0]
      : original.subarray(start, start + entry.readUInt32LE(4))
    image.set(code, address)
    entry.writeUInt32LE(address, 0)
    entry.writeUInt32LE(code.length, 4)
    address += code.length
  })
  return image
}
