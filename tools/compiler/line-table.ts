/** The parts of the compiler's debug information that we read. */
export interface DebugInfo {
  functions: {
    name: string
    startpc: number
    size: number
    location: [position: number, length: number]
  }[]
  sources: { path: string; length: number; text: string }[]
  /** Triples: change of position in the joined sources, length, change of bytecode address. */
  srcmap: number[]
}

/** Maps bytecode addresses to source lines, compactly enough to ship inside the page. */
export interface LineTable {
  files: string[]
  functionAddresses: number[]
  /** A table that an earlier release kept has none. */
  functionNames?: string[]
  /** Sorted by address. Where calls were inlined, `inlined` lists them, the innermost first. Line 0 is in a function that is not the source's. */
  rows: [address: number, file: number, line: number, inlined?: InlinedFrame[]][]
}

export type InlinedFrame = [functionName: string, file: number, line: number]

export interface SourceCall {
  name: string
  file: string
  line: number
}

/** More than any function's comment. */
const COMMENT_CHARACTERS = 1000

export function lineTableOf(debug: DebugInfo): LineTable {
  const rows: LineTable["rows"] = []
  const lineOfEachCharacter = debug.sources.map(({ text }) => {
    let line = 1
    return Uint32Array.from(text.split(""), (character) => (character === "\n" ? line++ : line))
  })
  let position = 0
  let address = 0
  for (let index = 0; index < debug.srcmap.length; index += 3) {
    position += debug.srcmap[index]
    address += debug.srcmap[index + 2]
    const [file, offset] = locate(debug, position)
    const line = lineOfEachCharacter[file][offset] ?? 1
    const last = rows.at(-1)
    if (last?.[1] !== file || last[2] !== line) rows.push([address, file, line])
  }
  return {
    files: debug.sources.map(({ path }) => path),
    functionAddresses: debug.functions.map(({ startpc }) => startpc),
    functionNames: debug.functions.map(({ name }) => name),
    rows: rows.sort((a, b) => a[0] - b[0]),
  }
}

/** The end of the source that precedes a position. */
export function textBefore(debug: DebugInfo, position: number): string {
  const [file, offset] = locate(debug, position)
  return debug.sources[file].text.slice(Math.max(0, offset - COMMENT_CHARACTERS), offset)
}

function locate({ sources }: DebugInfo, position: number): [file: number, offset: number] {
  let file = 0
  while (file < sources.length - 1 && position >= sources[file].length) {
    position -= sources[file++].length
  }
  return [file, position]
}

/** Rewrites the VM's `at name_F12 (pc:34)` as `at name (src/file.ts:56)`, a line to each call. */
export function withSourceLines(logLine: string, table: LineTable): string[] {
  const frame = /(\S*)_F(\d+) \(pc:(\d+)\)/.exec(logLine)
  if (!frame) return [logLine]
  const [text, name, index, offset] = frame
  // The VM reports the address after the failing instruction.
  const address = table.functionAddresses[Number(index)] + Math.max(0, Number(offset) - 1)
  if (!table.rows.some(([start]) => start <= address)) return [logLine]
  return callsAt(table, address, table.functionNames?.[Number(index)] ?? name).map((call) =>
    logLine.replace(text, () => `${call.name} (${call.file}:${call.line})`),
  )
}

/** The function that holds an address, after any that were inlined there, the innermost first. */
export function callsAt(table: LineTable, address: number, knownName?: string): SourceCall[] {
  const row = table.rows.findLast(([start]) => start <= address)
  if (!row) return []
  const index = table.functionAddresses.findLastIndex((start) => start <= address)
  const outermost = knownName ?? table.functionNames?.[index] ?? `F${index}`
  const frames: InlinedFrame[] = [...(row[3] ?? []), [outermost, row[1], row[2]]]
  return frames
    .filter(([, , line]) => line > 0)
    .map(([name, file, line]) => ({ name, file: table.files[file], line }))
}
