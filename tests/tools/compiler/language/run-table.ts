// Turns rows of the table into programs, and runs them on Node, the VM and an emulated board.
import { transformSync } from "esbuild"
import { flashWith } from "../../../../sim/emulator/flash-image"
import { compile } from "../../../../tools/compiler/compile"
import { outputOf } from "../../../support/bare-vm"
import { imageOfBytecode, ProbedBoard } from "../../../support/emulator"

export const GAME_FILE = "own/game/src/game.ts"

/** `n`, `s` and `any` hide a value from the compiler, which would otherwise work the row out on Node. */
const HELPERS = `
function n(value: number): number { return value }
function s(value: string): string { return value }
function any(value: any): any { return value }
function after<T>(value: T, change: (value: T) => unknown): unknown[] { return [change(value), value] }
`

/** Exact, and built on as little as can be. It is not a game's file, so it gets no corrections. */
const REPORTER = `
import * as ds from "@devicescript/core"
const bits = Buffer.alloc(8)
function show(value: any): string {
  if (typeof value === "number" && value !== (value | 0) && value > -Infinity && value < Infinity) {
    bits.setAt(0, "f64", value)
    return "#" + bits.toString("hex")
  }
  if (typeof value === "string") return "'" + Buffer.from(value).toString("hex") + "'"
  if (typeof value !== "object" || value === null) return "" + value
  if (value instanceof Buffer) return "<" + value.toString("hex") + ">"
  let text = ""
  if (Array.isArray(value)) for (const item of value) text += show(item) + ","
  else for (const key of Object.keys(value)) text += key + ":" + show(value[key]) + ","
  return (Array.isArray(value) ? "[" : "{") + text + "]"
}
export async function report(row: () => unknown) {
  let text: string
  try { text = show(row()) } catch (error) { text = "throws " + (error as Error).name }
  for (let at = 0; at < text.length; at += 60) {
    console.log("+" + text.slice(at, at + 60))
    await pause()
  }
  console.log("=")
}
// A board's log is a small ring, and its sleep can be for good. So it waits on its bus, as games do.
const idle = Buffer.alloc(400)
if (!ds.isSimulator()) (ds as any).spiConfigure(-1, 19, 18, 0, 1000000)
async function pause() {
  if (ds.isSimulator()) await ds.sleep(1)
  else await (ds as any).spiXfer(idle, null)
}
`

/** A row is an expression, or statements that end in a `return`. */
const functionOf = (row, at) =>
  `function row${at}(): unknown { ${/^(const|let|for|function) /.test(row) ? row : `return ${row}`} }`

export function compileRows(rows, declarations) {
  const calls = rows.map((_, at) => `await report(row${at})`)
  return compile(GAME_FILE, {
    "reporter.ts": REPORTER,
    [GAME_FILE]: [
      'import { report } from "../../../reporter"',
      HELPERS + declarations,
      ...rows.map(functionOf),
      ...calls,
      'console.log("done")',
    ].join("\n"),
  })
}

export function onNode(rows, declarations) {
  const source = [HELPERS + declarations, ...rows.map(functionOf)].join("\n")
  const { code } = transformSync(source, { loader: "ts" })
  const list = rows.map((_, at) => `row${at}`)
  return new Function(`"use strict"; ${code}; return [${list}]`)().map((row) => {
    try {
      return show(row())
    } catch (error) {
      return `throws ${error.name}`
    }
  })
}

/** The console has no -0, as the manual says, so that alone is not told apart. */
function show(value) {
  if (typeof value === "string") return JSON.stringify(value)
  if (typeof value !== "object" || value === null) return String(value)
  if (Buffer.isBuffer(value)) return `<${value.toString("hex")}>`
  if (Array.isArray(value)) return `[${Array.from(value, (item) => `${show(item)},`).join("")}]`
  const fields = Object.entries(value).map(([key, item]) => `${key}:${show(item)},`)
  return `{${fields.join("")}]`
}

export async function onVm(program) {
  return resultsIn(await outputOf(program, 60_000))
}

export function onBoard({ bytecode }) {
  const board = new ProbedBoard("picopad", flashWith(imageOfBytecode(bytecode)))
  const lines = []
  board.onLog = (line) => line.startsWith("> ") && lines.push(line.slice(2))
  while (lines.at(-1) !== "done") {
    // The idle bytes are not for the panel, so only new lines show that the program lives.
    if (board.nowMs() > 120_000) throw new Error(`it stopped after ${lines.at(-1)}`)
    board.runFor(2)
  }
  return resultsIn(lines)
}

function resultsIn(lines) {
  if (lines.at(-1) !== "done") throw new Error(lines.slice(-12).join("\n"))
  return lines
    .slice(0, -1)
    .map((line) => (line === "=" ? "\n" : line.slice(1)))
    .join("")
    .split("\n")
    .slice(0, -1)
    .map((text) =>
      text
        .replace(/#(\w{16})/g, (_, hex) => String(Buffer.from(hex, "hex").readDoubleLE()))
        .replace(/'(\w*)'/g, (_, hex) => JSON.stringify(Buffer.from(hex, "hex").toString())),
    )
}
