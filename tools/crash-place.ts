// `npm run crash-place -- BOARD ADDRESS`: the line behind the address on a built-in game's crash screen.
import "./hex"
import { buildProgram } from "./build-program"
import { HEADER_BYTES } from "./bytecode/sections"
import { callsAt } from "./compiler/line-table"
import { readManifest } from "./manifest"

function refuse(cause: string): never {
  console.error(cause)
  process.exit(2)
}

const [id, address] = process.argv.slice(2)
const { boards, boardIds } = readManifest()
const board = boards.find((each) => each.id === id)
if (!board || !/^\d+$/.test(address ?? ""))
  refuse(`give a board and the number on its screen; the boards are ${boardIds.join(", ")}`)
const { lines, codeBytes } = buildProgram(board)
// The screen shows the address after the failing instruction.
const calls = Number(address) > HEADER_BYTES + codeBytes ? [] : callsAt(lines, Number(address) - 1)
if (calls.length === 0) refuse(`${address} is not in the code of this release for ${id}`)
for (const { name, file, line } of calls) console.log(`at ${name} (${file}:${line})`)
