// Just enough of WebAssembly's binary format to write functions over 32-bit integers.

/** Bytes, nested as the expressions that they came from. */
export type Code = number | Code[]
/** A constant, or code that leaves one value. */
export type Value = number | Code[]

const I32 = 0x7f
const NO_RESULT = 0x40
const END = 0x0b

enum Section {
  Types = 1,
  Imports = 2,
  Functions = 3,
  Exports = 7,
  Code = 10,
}

function leb128(value: number): number[] {
  const rest = value >> 7
  const isLast = rest === (value & 0x40 ? -1 : 0)
  return isLast ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...leb128(rest)]
}

function push(value: Value): Code[] {
  return typeof value === "number" ? [0x41, leb128(value | 0)] : value
}

function operator(opcode: number): (...operands: Value[]) => Code[] {
  return (...operands) => [operands.map(push), opcode]
}

export const isZero = operator(0x45)
export const equal = operator(0x46)
export const differ = operator(0x47)
export const below = operator(0x49)
export const above = operator(0x4b)
export const atMostSigned = operator(0x4c)
export const atLeast = operator(0x4f)
export const add = operator(0x6a)
export const subtract = operator(0x6b)
export const multiply = operator(0x6c)
export const and = operator(0x71)
export const or = operator(0x72)
export const xor = operator(0x73)
export const shiftLeft = operator(0x74)
export const shiftRightSigned = operator(0x75)
export const shiftRight = operator(0x76)
export const rotateRight = operator(0x78)
export const extendByte = operator(0xc0)
export const extendHalf = operator(0xc1)
/** Takes the value if true, the value if false, and then the condition. */
export const select = operator(0x1b)

export type Width = 1 | 2 | 4
const LOADS = { 1: 0x2d, 2: 0x2f, 4: 0x28 }
const STORES = { 1: 0x3a, 2: 0x3b, 4: 0x36 }

export function load(base: number, offset: Value = 0, width: Width = 4): Code[] {
  return [push(offset), LOADS[width], 0, leb128(base)]
}

export function store(base: number, offset: Value, value: Value, width: Width = 4): Code[] {
  return [push(offset), push(value), STORES[width], 0, leb128(base)]
}

export function get(local: number): Code[] {
  return [0x20, local]
}

export function set(local: number, value: Value): Code[] {
  return [push(value), 0x21, local]
}

export function when(condition: Value, ...body: Code[]): Code[] {
  return [push(condition), 0x04, NO_RESULT, body, END]
}

export function block(...body: Code[]): Code[] {
  return [0x02, NO_RESULT, body, END]
}

export function loop(...body: Code[]): Code[] {
  return [0x03, NO_RESULT, body, END]
}

/** Leaves the block, or repeats the loop, that is `depth` levels out from here. */
export function breakIf(condition: Value, depth: number): Code[] {
  return [push(condition), 0x0d, depth]
}

export function callInTable(index: Value, argument: Value): Code[] {
  return [push(argument), push(index), 0x11, 0, 0]
}

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === "number") bytes.push(code)
  else for (let index = 0; index < code.length; index++) flatten(code[index], bytes)
  return bytes
}

function sized(...content: Code[]): number[] {
  const bytes = flatten(content)
  return leb128(bytes.length).concat(bytes)
}

/** A function from an integer, which is local 0, to an integer. */
export function functionOf(localCount: number, body: Code): Uint8Array {
  return Uint8Array.from(sized(1, localCount, I32, body, END))
}

/** Imports `m.memory`, and perhaps `m.table`, and exports each function under its index. */
export function moduleOf(functions: Uint8Array[], usesTable: boolean = false): WebAssembly.Module {
  const name = (text: string): Code => sized(...Buffer.from(text))
  const count = leb128(functions.length)
  const codeBytes = functions.reduce((sum, { length }) => sum + length, count.length)
  const memory = [name("m"), name("memory"), 2, 0, 0]
  const table = [name("m"), name("table"), 1, 0x70, 0, 0]
  const exports = functions.map((_, index) => [name(String(index)), 0, leb128(index)])
  const head = flatten([
    [0, ...Buffer.from("asm"), 1, 0, 0, 0],
    [Section.Types, sized(1, 0x60, 1, I32, 1, I32)],
    [Section.Imports, usesTable ? sized(2, memory, table) : sized(1, memory)],
    [Section.Functions, sized(count, new Array(functions.length).fill(0))],
    [Section.Exports, sized(count, exports)],
    [Section.Code, leb128(codeBytes), count],
  ])
  return new WebAssembly.Module(Buffer.concat([Uint8Array.from(head), ...functions]))
}
