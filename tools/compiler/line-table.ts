/** The parts of the compiler's debug information that we read. */
export interface DebugInfo {
  functions: { startpc: number; size: number }[]
  sources: { path: string; length: number; text: string }[]
  /** Triples: change of position in the joined sources, length, change of bytecode address. */
  srcmap: number[]
}

/** Maps bytecode addresses to source lines, compactly enough to ship inside the page. */
export interface LineTable {
  files: string[]
  functionAddresses: number[]
  /** Sorted by address. */
  rows: [address: number, file: number, line: number][]
}

export function lineTableOf(debug: DebugInfo): LineTable {
  const rows: LineTable["rows"] = []
  let position = 0
  let address = 0
  for (let index = 0; index < debug.srcmap.length; index += 3) {
    position += debug.srcmap[index]
    address += debug.srcmap[index + 2]
    const [file, line] = locate(debug, position)
    const last = rows.at(-1)
    if (last?.[1] !== file || last[2] !== line) rows.push([address, file, line])
  }
  return {
    files: debug.sources.map(({ path }) => path),
    functionAddresses: debug.functions.map(({ startpc }) => startpc),
    rows: rows.sort((a, b) => a[0] - b[0]),
  }
}

function locate({ sources }: DebugInfo, position: number): [file: number, line: number] {
  let file = 0
  while (file < sources.length - 1 && position >= sources[file].length) {
    position -= sources[file++].length
  }
  return [file, sources[file].text.slice(0, position).split("\n").length]
}

/** Rewrites the VM's `at name_F12 (pc:34)` as `at name (src/file.ts:56)`. */
export function withSourceLines(logLine: string, table: LineTable): string {
  return logLine.replace(/(\w*)_F(\d+) \(pc:(\d+)\)/, (frame, name, index, offset) => {
    // The VM reports the address after the failing instruction.
    const address = table.functionAddresses[Number(index)] + Math.max(0, Number(offset) - 1)
    const row = table.rows.findLast(([start]) => start <= address)
    return row ? `${name} (${table.files[row[1]]}:${row[2]})` : frame
  })
}
