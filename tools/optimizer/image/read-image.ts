// Turns the compiler's bytecode into trees.
import { Section, sectionOf } from "../../bytecode/sections"
import type { Compiled } from "../../compiler/compile"
import { remembered } from "../analysis/values"
import { setsRegister } from "../effects"
import { FIRST_LONG_OPERAND, MAX_ARGUMENTS, Op, Opcode } from "../ops"
import { assign, constant, type Constant, type Fn, isCall, jump, load, type Module } from "../tree"
import { newFunction, node, type Node, type Site, type Variable, walk, walkBody } from "../tree"
import { FUNCTION_ENTRY_BYTES, FunctionFlag, OpcodeFlag, Table } from "./layout"
import { readString, readTaggedString } from "./strings"

const KEYWORDS = new Map<number, Constant>([
  [Opcode.Undefined, undefined],
  [Opcode.Null, null],
  [Opcode.True, true],
  [Opcode.False, false],
])
const JUMPS = new Set([Op.Jump, Op.JumpUnless, Op.Try, Op.EndTry, Op.JumpOutOfTry])
const NATIVE_MEMBERS = new Set([Op.MathMember, Op.DsMember, Op.ObjectMember])

interface Instruction {
  address: number
  opcode: number
  number: number
}

export function readImage(program: Compiled): Module {
  return { functions: new ImageReader(program).read(), extensions: [] }
}

class ImageReader {
  private readonly image: Buffer
  private readonly functions: Fn[] = []
  private readonly code = new Map<Fn, Instruction[]>()
  private readonly frames = new Map<Fn, Variable[]>()
  private readonly globals: Variable[] = []
  private readonly names = new Map<Fn, string>()
  private row = 0

  constructor(private readonly program: Compiled) {
    this.image = program.bytecode
  }

  read(): Fn[] {
    const table = sectionOf(this.image, Section.Functions)
    for (let at = 0; at < table.length; at += FUNCTION_ENTRY_BYTES) this.declare(table.subarray(at))
    for (const [fn, code] of this.code) {
      for (const { opcode, number } of code)
        if (opcode === Op.Closure) this.functions[number].parent = fn
    }
    for (const fn of this.functions) this.readBody(fn)
    // Only now is it known which locals a closure captures.
    for (const fn of this.functions) {
      walkBody(fn, (each) => {
        if (each.result?.kind === "shared")
          Object.assign(each, assign(each.result, each.operands[0], each.site))
      })
    }
    return this.functions
  }

  private declare(entry: Buffer): void {
    const [parameterCount, flags, , , tryDepth] = entry.subarray(10)
    const fn = newFunction(readTaggedString(this.program, entry.readUInt16LE(12)), {
      takesThis: !!(flags & FunctionFlag.TakesThis),
      isConstructor: !!(flags & FunctionFlag.IsConstructor),
      hasRest: !!(flags & FunctionFlag.HasRest),
      isCold: this.program.functions[this.functions.length].isCold,
      isHot: this.program.functions[this.functions.length].isHot,
      tryDepth,
    })
    const frame = Array.from({ length: entry.readUInt16LE(8) }, (): Variable => {
      return { kind: tryDepth ? "shared" : "local", owner: fn }
    })
    fn.parameters = frame.slice(0, parameterCount)
    this.functions.push(fn)
    this.frames.set(fn, frame)
    const start = entry.readUInt32LE(0)
    this.code.set(fn, this.instructions(start, start + entry.readUInt32LE(4)))
  }

  private instructions(at: number, end: number): Instruction[] {
    const code: Instruction[] = []
    // Zeros pad a function to a whole word.
    while (at < end && this.image[at]) {
      const address = at
      const opcode = this.image[at++]
      let number = this.flagsOf(opcode) & OpcodeFlag.TakesNumber ? this.image[at++] : 0
      if (number >= FIRST_LONG_OPERAND) {
        const length = (number & 3) + 1
        number = ((number & 4 ? -1 : 1) * this.image.readUIntBE(at, length)) | 0
        at += length
      }
      code.push({ address, opcode, number })
    }
    return code
  }

  private readBody(fn: Fn): void {
    const register: Variable = { kind: "local" }
    const labels = new Map<number, Node>()
    const statements = new Map<number, Node[]>()
    const stack: Node[] = []
    let start = 0
    for (const instruction of this.code.get(fn)!) {
      const { address, opcode, number } = instruction
      const site = this.siteAt(address, fn)
      if (stack.length === 0) start = address
      const operands = stack.splice(stack.length - (this.flagsOf(opcode) & OpcodeFlag.OperandCount))
      const tree = this.treeOf(instruction, operands, site, fn, register)
      if (JUMPS.has(opcode) || opcode === Opcode.JumpIfResultNullish) {
        if (!labels.has(address + number)) labels.set(address + number, node(Op.Label, site))
        tree.target = labels.get(address + number)
      }
      if (isCall(tree)) walk(tree, (each) => (each.isHandedOver = each.variable === register))
      if (setsRegister(tree)) tree.result = register
      if (!(this.flagsOf(opcode) & OpcodeFlag.IsStatement)) stack.push(tree)
      else if (opcode !== Opcode.JumpIfResultNullish) statements.set(start, [tree])
      else statements.set(start, optionalChain(register, tree.target!, site))
    }
    for (const [address, trees] of statements) {
      if (labels.has(address)) fn.body.push(labels.get(address)!)
      fn.body.push(...trees)
    }
    const writes = new Map<Variable | undefined, number>(fn.parameters.map((each) => [each, 1]))
    for (const { result } of fn.body) writes.set(result, (writes.get(result) ?? 0) + 1)
    walkBody(
      fn,
      (each) => (each.isKept = writes.get(each.variable) === 1 && !!each.variable?.owner),
    )
  }

  private treeOf(
    { opcode, number }: Instruction,
    operands: Node[],
    site: Site,
    fn: Fn,
    register: Variable,
  ): Node {
    const string = (table: Table): string => readString(this.program, table, number)
    const isAmong = (first: number, count: number): boolean =>
      opcode >= first && opcode < first + count
    if (opcode >= Opcode.FirstSmallInteger) return constant(opcode - Opcode.Zero, site)
    if (KEYWORDS.has(opcode)) return constant(KEYWORDS.get(opcode), site)
    if (isAmong(Op.Call, MAX_ARGUMENTS + 1)) return node(Op.Call, site, operands)
    if (NATIVE_MEMBERS.has(opcode)) return node(opcode, site, [], { value: string(Table.Builtin) })
    if (isAmong(Opcode.BuiltinString, 3))
      return constant(string(Table.Builtin + opcode - Opcode.BuiltinString), site)
    if (isAmong(Opcode.BuiltinField, 3)) {
      const value = string(Table.Builtin + opcode - Opcode.BuiltinField)
      return node(Op.Field, site, operands, { value })
    }
    switch (opcode) {
      case Opcode.Integer:
        return constant(number, site)
      case Opcode.Float:
        return constant(sectionOf(this.image, Section.Floats).readDoubleLE(8 * number), site)
      case Op.Bytes:
        return node(opcode, site, [], { value: string(Table.Buffers) })
      case Op.Function:
      case Op.Closure:
        return node(opcode, site, [], { fn: this.functions[number] })
      case Opcode.LoadResult:
        return load(register, site)
      case Opcode.StoreResult:
        return assign(register, operands[0], site)
      case Opcode.LoadLocal:
        return load(this.frames.get(fn)![number], site)
      case Opcode.StoreLocal:
        return assign(this.frames.get(fn)![number], operands[0], site)
      case Opcode.LoadGlobal:
        return load((this.globals[number] ??= { kind: "global" }), site)
      case Opcode.StoreGlobal:
        return assign((this.globals[number] ??= { kind: "global" }), operands[0], site)
      case Opcode.LoadCaptured:
        return load(this.captured(fn, operands[0], number), site)
      case Opcode.StoreCaptured:
        return assign(this.captured(fn, operands[0], number), operands[1], site)
      case Op.Index:
      case Op.SetIndex: {
        const [object, { op, value }, ...stored] = operands
        if (op !== Op.Constant || typeof value !== "string") return node(opcode, site, operands)
        const named = opcode === Op.Index ? Op.Field : Op.SetField
        return node(named, site, [object, ...stored], { value })
      }
    }
    const hasNumber = this.flagsOf(opcode) & OpcodeFlag.TakesNumber && !JUMPS.has(opcode)
    return node(opcode, site, operands, { value: hasNumber ? number : undefined })
  }

  private captured(fn: Fn, levels: Node, slot: number): Variable {
    for (let level = 0; level < (levels.value as number); level++) fn = fn.parent!
    return Object.assign(this.frames.get(fn)![slot], { kind: "shared" })
  }

  /** Call with rising addresses. */
  private siteAt(address: number, fn: Fn): Site {
    const { rows } = this.program.lines
    const functionName = remembered(this.names, fn, () => Buffer.from(fn.name, "latin1").toString())
    while (rows[this.row + 1]?.[0] <= address) this.row++
    return { file: rows[this.row][1], line: rows[this.row][2], functionName }
  }

  private flagsOf(opcode: number): number {
    return opcode >= Opcode.FirstSmallInteger ? 0 : this.program.opcodeFlags.charCodeAt(opcode)
  }
}

/** The one opcode for `?.`, spelled out. */
function optionalChain(register: Variable, end: Node, site: Site): Node[] {
  const present = node(Op.Label, site)
  const isAbsent = node(Op.IsNullish, site, [load(register, site)])
  return [
    node(Op.JumpUnless, site, [isAbsent], { target: present }),
    assign(register, constant(undefined, site)),
    jump(end, site),
    present,
  ]
}
