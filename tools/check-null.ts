// The compiler checks the drivers with null checks off, and the root tsconfig.json cannot see its
// library. This checks them against that library, with null checks on.
import { readdirSync } from "node:fs"
import type TS from "typescript"
import { loadCompiler } from "./compiler/internals"
import { CORE_FOLDER } from "./compiler/language/library"
import { readMounted } from "./compiler/mounts"
import { PROJECT_ROOT } from "./folders"

const FOLDERS = ["hal/devicescript/", "sim/vm/entries/", "src/entries/"]

const compiler = loadCompiler()
const { ts } = compiler
const library = compiler.seams.preludeFiles(compiler.resolveBuildConfig({}))
const read = (path: string): string | undefined => {
  const name = path.replace(/^\//, "")
  return library[name] ?? readMounted(name)
}
const host: TS.CompilerHost = {
  ...ts.createCompilerHost({}),
  getSourceFile: (path, version) => ts.createSourceFile(path, read(path) ?? "", version),
  readFile: read,
  fileExists: (path) => read(path) !== undefined,
  directoryExists: () => true,
  realpath: (path) => path,
  getCurrentDirectory: () => "/",
}

const ours = FOLDERS.flatMap((folder) =>
  readdirSync(PROJECT_ROOT + folder).map((name) => folder + name),
)
ours.push("src/main.ts")
const typings = Object.keys(library).filter(
  (name) => name.startsWith(CORE_FOLDER) && name.endsWith(".d.ts"),
)
const options: TS.CompilerOptions = {
  strict: true,
  noLib: true,
  types: [],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  moduleResolution: ts.ModuleResolutionKind.NodeJs,
}
const program = ts.createProgram([...typings, ...ours], options, host)
const faults = ours.flatMap((name) => program.getSemanticDiagnostics(program.getSourceFile(name)))
process.stdout.write(ts.formatDiagnostics(faults, host))
process.exitCode = faults.length > 0 ? 1 : 0
