// Turns one function's trees into bytecode, with each jump as short as its distance allows.
import { canFailItself, setsRegister } from "../effects"
import { FIRST_LONG_OPERAND, Op, Opcode } from "../ops"
import { isSmallInteger } from "../size"
import { assign, constant, type Constant, type Fn, type Node } from "../tree"
import type { Site, Variable } from "../tree"
import { Table } from "./layout"
import { REGISTER, type Slots } from "./slots"
import type { StringTables } from "./strings"

/** The number by which the code refers to each thing. */
export interface Numbering {
  strings: StringTables
  functions: Map<Fn, number>
  globals: Map<Variable, number>
  buffers: Map<string, number>
  floats: Map<number, number>
  slots: Map<Fn, Slots>
}

export interface Code {
  bytes: number[]
  /** The offset of each statement, and of each operation that can fail, in order. */
  sites: [offset: number, site: Site][]
}

/** The code from one label or jump to the next. */
interface Piece extends Code {
  /** The label that the piece's last opcode jumps to. */
  target?: Node
  distance: number[]
  start: number
}

export function writeCode(fn: Fn, numbering: Numbering): Code {
  return new CodeWriter(fn, numbering).write()
}

export function isFloat(value: Constant): value is number {
  return typeof value === "number" && value !== (value | 0)
}

class CodeWriter {
  private readonly pieces: Piece[] = []
  private readonly labels = new Map<Node, Piece>()
  private piece: Piece = this.startPiece()
  /** The slot whose value is in the register too, from where it loads in one byte less. */
  private mirrored: number | undefined

  constructor(
    private readonly fn: Fn,
    private readonly numbering: Numbering,
  ) {}

  write(): Code {
    const { body } = this.fn
    body.forEach((statement, at) => {
      const next = body.at(at + 1)
      // A crash is placed by the byte before the next to run, so an empty loop needs one of its own.
      if (next?.op === Op.Jump && next.target === statement)
        this.writeStatement(assign(undefined, constant(undefined, next.site)))
      this.writeStatement(statement)
    })
    while (this.measureJumps());
    return {
      bytes: this.pieces.flatMap(({ bytes, distance }) => [...bytes, ...distance]),
      sites: this.pieces.flatMap(({ sites, start }) =>
        sites.map(([offset, site]): [number, Site] => [start + offset, site]),
      ),
    }
  }

  /** Returns whether any jump changed its length. They only grow, so this settles. */
  private measureJumps(): boolean {
    let end = 0
    for (const piece of this.pieces) {
      piece.start = end
      end += piece.bytes.length + piece.distance.length
    }
    let grew = false
    for (const piece of this.pieces) {
      if (!piece.target) continue
      const from = piece.start + piece.bytes.length - 1
      const distance = encodeNumber(this.labels.get(piece.target)!.start - from)
      grew ||= distance.length !== piece.distance.length
      piece.distance = distance
    }
    return grew
  }

  private startPiece(): Piece {
    const piece: Piece = { bytes: [], sites: [], distance: [], start: 0 }
    this.pieces.push(piece)
    return piece
  }

  private writeStatement(statement: Node): void {
    const { op, operands, result, variable } = statement
    // An endless loop is stopped at any statement.
    if (op !== Op.Label) this.piece.sites.push([this.piece.bytes.length, statement.site])
    if (op === Op.Label) {
      this.labels.set(statement, (this.piece = this.startPiece()))
      this.mirrored = undefined
    } else if (op === Op.Assign || op === Op.Store) {
      this.writeAssignment(result ?? variable, operands[0])
    } else {
      this.writeTree(statement)
      if (statement.target) {
        this.piece.target = statement.target
        this.piece = this.startPiece()
      }
      if (!setsRegister(statement)) return
      this.mirrored = result && this.slotOf(result)
      if (!result || this.mirrored === REGISTER) return
      this.emit(Opcode.LoadResult)
      this.emit(Opcode.StoreLocal, this.mirrored)
    }
  }

  private writeAssignment(variable: Variable | undefined, value: Node): void {
    if (variable?.kind === "global") {
      this.writeTree(value)
      return this.emit(Opcode.StoreGlobal, this.numbering.globals.get(variable))
    }
    const slot = variable ? this.slotOf(variable) : REGISTER
    if (variable && this.isCaptured(variable)) {
      this.writeLevels(variable, value.site)
      this.writeTree(value)
      return this.emit(Opcode.StoreCaptured, slot)
    }
    const source = this.ownSlotOf(value)
    if (source === slot || (slot === REGISTER && source !== undefined && source === this.mirrored))
      return
    this.writeTree(value)
    if (slot === REGISTER) this.emit(Opcode.StoreResult)
    else this.emit(Opcode.StoreLocal, slot)
    if (slot === REGISTER) this.mirrored = source
    else if (source === REGISTER) this.mirrored = slot
    else if (slot === this.mirrored) this.mirrored = undefined
  }

  private writeTree(tree: Node): void {
    const { op, operands, value, site } = tree
    const { strings, functions, buffers } = this.numbering
    operands.forEach((operand, index) => {
      if (op === Op.SetField && index === 1) this.writeConstant(value)
      this.writeTree(operand)
    })
    // Joining texts can run out of memory.
    if (canFailItself(tree) || op === Op.Add) this.piece.sites.push([this.piece.bytes.length, site])
    if (op === Op.Constant) this.writeConstant(value)
    else if (op === Op.Load) this.writeLoad(tree)
    else if (op === Op.Field) this.writeString(Opcode.BuiltinField, value as string)
    else if (op === Op.SetField) this.emit(Op.SetIndex)
    else if (op === Op.Call) this.emit(Op.Call + operands.length - 1)
    else if (op === Op.Bytes) this.emit(op, buffers.get(value as string))
    else if (tree.fn) this.emit(op, functions.get(tree.fn))
    else if (typeof value === "string") this.emit(op, strings.place(value)[1])
    else this.emit(op, value as number | undefined)
  }

  private writeLoad(tree: Node): void {
    const variable = tree.variable!
    if (variable.kind === "global")
      return this.emit(Opcode.LoadGlobal, this.numbering.globals.get(variable))
    const slot = this.slotOf(variable)
    if (this.isCaptured(variable)) {
      this.writeLevels(variable, tree.site)
      this.emit(Opcode.LoadCaptured, slot)
    } else if (slot === REGISTER || slot === this.mirrored) this.emit(Opcode.LoadResult)
    else this.emit(Opcode.LoadLocal, slot)
  }

  private writeConstant(value: Constant): void {
    if (typeof value === "string") this.writeString(Opcode.BuiltinString, value)
    else if (typeof value === "boolean") this.emit(value ? Opcode.True : Opcode.False)
    else if (value == null) this.emit(value === null ? Opcode.Null : Opcode.Undefined)
    else if (isSmallInteger(value)) this.emit(Opcode.Zero + value)
    else if (isFloat(value)) this.emit(Opcode.Float, this.numbering.floats.get(value))
    else this.emit(Opcode.Integer, value)
  }

  private writeString(builtinOpcode: Opcode, text: string): void {
    const [table, index] = this.numbering.strings.place(text)
    this.emit(builtinOpcode + table - Table.Builtin, index)
  }

  private writeLevels({ owner }: Variable, site: Site): void {
    let levels = 0
    for (let fn = this.fn; fn !== owner; fn = fn.parent!) levels++
    this.writeTree(constant(levels, site))
  }

  private isCaptured({ kind, owner }: Variable): boolean {
    return kind === "shared" && owner !== this.fn
  }

  private slotOf(variable: Variable): number {
    const holder = variable.kind === "shared" ? variable.owner! : this.fn
    return this.numbering.slots.get(holder)!.of.get(variable)!
  }

  private ownSlotOf({ op, variable }: Node): number | undefined {
    const isOwn = op === Op.Load && variable!.kind !== "global" && !this.isCaptured(variable!)
    return isOwn ? this.slotOf(variable!) : undefined
  }

  private emit(opcode: number, number?: number): void {
    this.piece.bytes.push(opcode, ...(number === undefined ? [] : encodeNumber(number)))
  }
}

function encodeNumber(value: number): number[] {
  if (value >= 0 && value < FIRST_LONG_OPERAND) return [value]
  const bytes: number[] = []
  for (let rest = Math.abs(value); rest; rest >>>= 8) bytes.unshift(rest & 0xff)
  return [FIRST_LONG_OPERAND | (value < 0 ? 4 : 0) | (bytes.length - 1), ...bytes]
}
