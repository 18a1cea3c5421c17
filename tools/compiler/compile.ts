import { readFileSync } from "node:fs"
import { posix } from "node:path"
import { PROJECT_ROOT } from "../folders"
import { InputError } from "../input-error"
import { evaluateLifted, liftModule } from "./cli-bundle"
import { type DebugInfo, lineTableOf, type LineTable } from "./line-table"

export interface Program {
  bytecode: Buffer
  /** Function bytecode alone, which the VM limits to 64 KB. */
  codeBytes: number
  lines: LineTable
}

/** Source text by project-relative path, compiled in place of what is on disk. */
export type SourceOverrides = Record<string, string>

export class CompileError extends InputError {}

interface Diagnostic {
  filename: string
  line: number
  column: number
  messageText: string | { messageText: string }
}

interface Compiler {
  resolveBuildConfig(local: object): object
  compileWithHost(
    entry: string,
    host: object,
  ): { success: boolean; binary: Uint8Array; dbg: DebugInfo; diagnostics: Diagnostic[] }
}

let compiler: Compiler | undefined

/** Compiles one entry point, given relative to the project, to DeviceScript bytecode. */
export function compile(entry: string, overrides: SourceOverrides = {}): Program {
  compiler ??= evaluateLifted<Compiler>(liftModule("devicescript_compiler_node"))
  const config = compiler.resolveBuildConfig({ hwInfo: { "@name": "ouroboros", "@version": "1" } })
  const result = compiler.compileWithHost(entry, {
    read: (path: string): string => readSource(relativePath(path), overrides),
    write: (): void => {},
    log: (): void => {},
    error: (): void => {},
    verifyBytecode: (): void => {},
    resolvePath: relativePath,
    relativePath,
    getConfig: (): object => config,
  })
  if (!result.success) throw new CompileError(result.diagnostics.map(describe).join("\n"))
  return {
    bytecode: Buffer.from(result.binary),
    codeBytes: result.dbg.functions.reduce((sum, { size }) => sum + size, 0),
    lines: lineTableOf(result.dbg),
  }
}

function describe({ filename, line, column, messageText }: Diagnostic): string {
  const cause = typeof messageText === "string" ? messageText : messageText.messageText
  return `${filename}:${line}:${column}: ${cause}`
}

/** The compiler sees the project as the whole world, wherever it is installed. */
function relativePath(path: string): string {
  return posix.normalize(`./${path}`)
}

function readSource(path: string, overrides: SourceOverrides): string {
  // The compiler carries its own library, and would bake a stray .env file into the program.
  if (/^(\.\.|\.env|node_modules)/.test(path)) throw new Error(`${path} is not a source file`)
  return overrides[path] ?? readFileSync(PROJECT_ROOT + path, "utf8")
}
