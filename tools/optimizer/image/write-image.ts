// Lays out a bytecode file. Whatever the code names most often gets the shortest index.
import { aligned, HEADER_BYTES, Section, sectionOf, withSections } from "../../bytecode/sections"
import type { Compiled, Program } from "../../compiler/compile"
import type { InlinedFrame, LineTable } from "../../compiler/line-table"
import { Op } from "../ops"
import { catchesAnything, type Fn, type Module, type Node, type Site, walkBody } from "../tree"
import { FUNCTION_ENTRY_BYTES, FunctionFlag, GLOBAL_COUNT_OFFSET, specNameOffsets } from "./layout"
import { mirrorParameters } from "./mirror"
import { settleOperands } from "./operands"
import { releaseDeadSlots } from "./release"
import { allocateSlots } from "./slots"
import { readTaggedString, StringTables } from "./strings"
import { isFloat, type Numbering, writeCode } from "./write-code"

/** What the optimiser does not change, such as the hardware's configuration, comes from `plain`. */
export function writeImage(module: Module, plain: Compiled, keepsNames = true): Program {
  const numbering = numberingOf(module, plain)
  const functions = [...numbering.functions.keys()]
  const lines: LineTable = {
    files: plain.lines.files,
    functionAddresses: [],
    functionNames: functions.map(({ name }) => name),
    rows: [],
  }
  let address = HEADER_BYTES + FUNCTION_ENTRY_BYTES * functions.length
  const entries: Buffer[] = []
  const bodies = functions.map((fn) => {
    const { bytes, sites } = writeCode(fn, numbering)
    const body = Buffer.concat([Buffer.from(bytes)], aligned(bytes.length))
    entries.push(functionEntry(keepsNames ? fn.name : "", fn, address, body.length, numbering))
    lines.functionAddresses.push(address)
    addRow(lines, address, fn.body[0].site)
    for (const [offset, site] of sites) addRow(lines, address + offset, site)
    address += body.length
    return body
  })
  const specs = renamedSpecs(plain, numbering.strings)
  const sections = [
    Buffer.concat(entries),
    Buffer.concat(bodies),
    Buffer.from(Float64Array.from(numbering.floats.keys()).buffer),
    Buffer.alloc(0),
    ...numbering.strings.sections([...numbering.buffers.keys()]),
    specs,
    sectionOf(plain.bytecode, Section.Configuration),
  ]
  const bytecode = Buffer.from(withSections(plain.bytecode, sections))
  bytecode.writeUInt16LE(numbering.globals.size, GLOBAL_COUNT_OFFSET)
  return {
    bytecode,
    codeBytes: address - HEADER_BYTES,
    lines,
    obstacle: module.obstacle && [module.obstacle.file, module.obstacle.line],
    isTooInvolved: module.isTooInvolved,
  }
}

function numberingOf(module: Module, plain: Compiled): Numbering {
  const { functions } = module
  const nodes: Node[] = []
  for (const fn of functions) walkBody(fn, (each) => nodes.push(each))
  const valuesOf = (...ops: Op[]): Node["value"][] =>
    nodes.filter(({ op }) => ops.includes(op)).map(({ value }) => value)
  const variables = nodes.flatMap(({ variable }) => variable ?? [])
  const shared = [...new Set(variables.filter(({ kind }) => kind === "shared"))]
  const members = valuesOf(Op.Field, Op.SetField) as string[]
  const texts = valuesOf(Op.Constant).filter((value) => typeof value === "string")
  const mostUsed = byUse([...functions, ...nodes.flatMap(({ fn }) => fn ?? [])])
  const catches = catchesAnything(module)
  return {
    strings: new StringTables(
      plain.builtinStrings,
      byUse([...members, ...texts]),
      new Set(members),
    ),
    functions: numbered([...new Set([functions[0], ...mostUsed])]),
    globals: numbered(byUse(variables.filter(({ kind }) => kind === "global"))),
    buffers: numbered(byUse(valuesOf(Op.Bytes) as string[])),
    floats: numbered(byUse(valuesOf(Op.Constant).filter(isFloat))),
    slots: new Map(
      functions.map((fn) => {
        const own = shared.filter(({ owner }) => owner === fn)
        settleOperands(fn)
        const slots = allocateSlots(fn, own)
        releaseDeadSlots(fn, slots, catches)
        mirrorParameters(fn, slots)
        return [fn, slots]
      }),
    ),
  }
}

/** The distinct items, the most frequent first. */
function byUse<Item>(uses: Item[]): Item[] {
  const counts = new Map<Item, number>()
  for (const item of uses) counts.set(item, (counts.get(item) ?? 0) + 1)
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!)
}

function numbered<Item>(items: Item[]): Map<Item, number> {
  return new Map(items.map((item, index) => [item, index]))
}

function functionEntry(
  name: string,
  fn: Fn,
  address: number,
  length: number,
  numbering: Numbering,
): Buffer {
  const entry = Buffer.alloc(FUNCTION_ENTRY_BYTES)
  entry.writeUInt32LE(address, 0)
  entry.writeUInt32LE(length, 4)
  entry.writeUInt16LE(numbering.slots.get(fn)!.count, 8)
  entry[10] = fn.parameters.length
  entry[11] =
    (fn.takesThis ? FunctionFlag.TakesThis : 0) |
    (fn.isConstructor ? FunctionFlag.IsConstructor : 0) |
    (fn.hasRest ? FunctionFlag.HasRest : 0)
  entry.writeUInt16LE(numbering.strings.tagged(name), 12)
  entry[14] = fn.tryDepth
  return entry
}

function addRow({ rows }: LineTable, address: number, site: Site): void {
  const inlined: InlinedFrame[] = []
  for (; site.caller; site = site.caller)
    if (!site.isHidden) inlined.push([site.functionName, site.file, site.line])
  const row: LineTable["rows"][number] = [address, site.file, site.isHidden ? 0 : site.line]
  if (inlined.length > 0) row.push(inlined)
  if (address === rows.at(-1)?.[0]) rows.pop()
  if (String(rows.at(-1)?.slice(1)) !== String(row.slice(1))) rows.push(row)
}

function renamedSpecs(plain: Compiled, strings: StringTables): Buffer {
  const old = sectionOf(plain.bytecode, Section.Specs)
  const specs = Buffer.from(old)
  for (const at of specNameOffsets(plain.bytecode))
    specs.writeUInt16LE(strings.tagged(readTaggedString(plain, old.readUInt16LE(at))), at)
  return specs
}
