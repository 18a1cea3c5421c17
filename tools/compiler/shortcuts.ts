// Spares the compiler work that cannot change its result. Most of a build goes on the library and
// the engine, which are the same from one edit of a game to the next.
import type TS from "typescript"
import { type Compiler, type Emitter, ts } from "./internals"
import { isOwn } from "./mounts"

const LIBRARY = "node_modules/@devicescript/"

/** What the compiler leaves on a node, and must not find there from an earlier program. */
const NOTES = ["__ds_const_val", "__ds_folded", "__ds_srcidx"]

/** The package's and the library's files, by path. */
const parsed = new Map<string, TS.SourceFile>()
/** Those of the last program, if its types were right. */
let checked: TS.SourceFile[] = []
/** The symbols that the last program gave a variable or a function. */
const assigned: TS.Symbol[] = []
let isInstalled = false

/** Call before each program. */
export function prepareShortcuts(compiler: Compiler): void {
  if (!isInstalled) install(compiler)
  isInstalled = true
  for (const symbol of assigned.splice(0)) Object.assign(symbol, { __ds_cell: undefined })
}

/** After an error, since the compiler cuts what it refuses out of the trees. */
export function forgetParsedFiles(): void {
  for (const name of parsed.keys()) if (!name.startsWith(LIBRARY)) parsed.delete(name)
}

function install({ Emitter, TsHost, seams }: Compiler): void {
  const { getSourceFile } = TsHost.prototype
  TsHost.prototype.getSourceFile = function (name, ...rest) {
    const old = parsed.get(name)
    if (old && old.text === this.readFile(name)) return withoutNotes(old)
    const file = getSourceFile.call(this, name, ...rest)
    if (file && !isOwn(name)) parsed.set(name, file)
    return file
  }

  const { symSetCell, symName } = Emitter.prototype as Emitter
  const names = new WeakMap<Emitter, Map<TS.Symbol, string | null>>()
  Object.assign(Emitter.prototype, {
    symSetCell(this: Emitter, symbol: TS.Symbol, cell: object): void {
      assigned.push(symbol)
      symSetCell.call(this, symbol, cell)
    },
    // It spells a name out afresh at each use.
    symName(this: Emitter, symbol: TS.Symbol): string | null {
      const known = names.get(this) ?? names.set(this, new Map()).get(this)!
      if (!known.has(symbol)) known.set(symbol, symName.call(this, symbol))
      return known.get(symbol)!
    },
  })

  const { preludeFiles } = seams
  let library: Record<string, string> | undefined
  seams.preludeFiles = (config) => ({ ...(library ??= preludeFiles(config)) })
  seams.diagnose = diagnose
  // It works out the type of every expression to find a missing `await`.
  seams.mayBePromise = (node) => ts.isCallExpression(node) || isOwn(node.getSourceFile().fileName)
}

function withoutNotes(file: TS.SourceFile): TS.SourceFile {
  const clear = (node: TS.Node): void => {
    for (const note of NOTES) if (note in node) Object.assign(node, { [note]: undefined })
    ts.forEachChild(node, clear)
  }
  clear(file)
  return file
}

/** The pinned library's types need no checking, nor do the package's if only a game has changed. */
function diagnose(program: TS.Program): TS.Diagnostic[] {
  const importsGame = ({ text }: TS.SourceFile): boolean => /from "[./]*own\//.test(text)
  const ours = program.getSourceFiles().filter(({ fileName }) => !isOwn(fileName))
  const isSame = ours.length === checked.length && ours.every((file, at) => file === checked[at])
  const files = program
    .getSourceFiles()
    .filter(
      (file) =>
        isOwn(file.fileName) || (isSame ? importsGame(file) : !file.fileName.startsWith(LIBRARY)),
    )
  const steps = [
    () => program.getOptionsDiagnostics(),
    () => files.flatMap((file) => program.getSyntacticDiagnostics(file)),
    () => program.getGlobalDiagnostics(),
    () => files.flatMap((file) => program.getSemanticDiagnostics(file)),
  ]
  for (const step of steps) {
    const faults = step()
    if (faults.length > 0) return [...faults]
  }
  checked = ours
  return []
}
