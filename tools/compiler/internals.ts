// The inside of the pinned compiler, as far as language/ and shortcuts.ts use it.
import type TS from "typescript"
import { evaluateLifted, liftModule } from "./cli-bundle"
import type { DebugInfo } from "./line-table"

/** An expression on its way into bytecode. It can be used once. */
export interface Value {
  args?: Value[]
  hasParent: boolean
  /** How many places of the VM's stack it takes to work out. */
  maxstack: number
  _cachedValue?: Temporary
}

/** A hidden local variable. */
export interface Temporary {
  _longTerm: boolean
  emit(): Value
  /** Reads it for the last time. */
  finalEmit(): Value
  store(value: Value): void
  free(): void
}

export interface Variable {
  getName(): string
  emit(writer: Writer): Value
  emitViaClosure(writer: Writer, levels: number): Value
}

export interface Place {
  read(): Value
  write(value: Value): void
  free(): void
}

export interface LoopLabels {
  topLbl: object
  continueLbl: object
  breakLbl: object
}

export interface Procedure {
  writer: Writer
  sourceNode: TS.Node
  parentProc?: Procedure
  params: Variable[]
  loopStack: LoopLabels[]
  usesThis: boolean
  isMethod?: boolean
  hasRest: boolean
}

export interface Writer {
  emitExpr(opcode: number, ...operands: Value[]): Value
  emitStmt(opcode: number, ...operands: Value[]): void
  emitCall(callee: Value, ...args: Value[]): void
  emitString(text: string): Value
  emitIndex(object: Value, key: Value): Value
  emitIfAndPop(test: Value, then: () => void, otherwise?: () => void): void
  emitLabel(label: object): void
  emitJump(label: object): void
  emitJumpIfFalse(label: object, test: Value): void
  allocTmpLocal(): Temporary
  /** Works it out now, into a temporary. */
  spillValue(value: Value): void
  cacheValue(value: Value, lastsPastStatement?: boolean): Temporary
}

export interface Call {
  position: TS.CallExpression | TS.NewExpression
  callexpr: TS.Expression
  arguments: TS.Expression[]
}

export interface Diagnostic {
  filename: string
  line: number
  column: number
  code: number
  category: TS.DiagnosticCategory
  messageText: string | TS.DiagnosticMessageChain
}

/** One run of the compiler, which walks the checked syntax tree and writes bytecode. */
export interface Emitter {
  tree: TS.Program
  checker: TS.TypeChecker
  writer: Writer
  proc: Procedure
  numErrors: number
  /** The text of the compiler's own library, by path. */
  prelude: Record<string, string>
  functions: (Variable & { definition: TS.Node })[]
  protoDefinitions: { methodName: string; protoUpdate?: TS.BinaryExpression }[]
  /** The links of the `?.` chains under way, and what the innermost has tested. */
  currChain: TS.Node[]
  retValExpr?: TS.Node
  retValRefs: number

  emit(): { success: boolean; binary: Uint8Array; dbg: DebugInfo; diagnostics: Diagnostic[] }
  reportError(node: TS.Node, message: string, category?: TS.DiagnosticCategory): void
  handleException(node: TS.Node, error: Error & { sourceNode?: TS.Node }): void
  constantFold(node: TS.Node): { val: unknown } | null
  getSymAtLocation(node: TS.Node, isValueOfShorthand?: boolean): TS.Symbol | undefined
  getVarAtLocation(node: TS.Node): Variable
  getCellAtLocation(node: TS.ClassDeclaration): { baseCtor: Variable }
  getClosureLevel(variable: Variable): number
  checkAsyncFun(expected: TS.Type, argument: TS.Expression): void
  withLocation(node: TS.Node, work: () => void): void
  withProcedure(procedure: Procedure, work: () => void): void
  finalizeProc(procedure: Procedure): void
  isRoleClass(symbol?: TS.Symbol): boolean
  addFloat(value: number): number
  addString(text: string): number
  mkLoopLabels(loop: TS.IterationStatement): LoopLabels
  addParameter(procedure: Procedure, parameter: TS.ParameterDeclaration | string): Variable
  assignCellsToStmt(statement: TS.Statement): void
  assignVariableCells(declaration: TS.NamedDeclaration): void
  assignToId(name: TS.Identifier, value: Value): void
  assignToArrayBindingElement(element: TS.ArrayBindingElement, list: Temporary, at: number): void
  destructDefinition(declaration: { name: TS.BindingName }, value: Value): void
  finishBindingAssignment(element: TS.BindingElement, value: Value): void
  markMethodUsed(name: string): void
  ignore(value: Value): void
  retVal(): Value
  symName(symbol: TS.Symbol): string | null
  symSetCell(symbol: TS.Symbol, cell: object): void

  emitExpr(node: TS.Node): Value
  emitStmt(statement: TS.Statement): void
  emitArray(elements: readonly TS.Expression[]): Value
  emitAssignResult(node: TS.Expression, value: Value, write: (value: Value) => void): Value
  emitAssignmentTarget(node: TS.Expression): Place
  emitBinaryExpression(node: TS.BinaryExpression): Value
  emitBuiltInConstByName(name: string): Value
  emitCallLike(call: Call): Value
  emitClassDeclaration(node: TS.ClassDeclaration): void
  emitCtor(node: TS.ClassDeclaration, procedure: Procedure): Procedure
  emitCtorAssignments(node: TS.ClassDeclaration): void
  emitDeleteExpression(node: TS.DeleteExpression): Value
  emitForInOrOfStatement(loop: TS.ForInOrOfStatement): void
  emitFunctionDeclaration(node: TS.FunctionDeclaration): void
  emitGenericCall(args: TS.Expression[], callee: Value): Value
  emitIdentifier(node: TS.Identifier): Value
  emitLoad(node: TS.Node, variable: Variable): Value
  emitParameters(node: TS.SignatureDeclaration, procedure: Procedure): void
  emitProgram(program: Pick<TS.Program, "getSourceFiles">): void
  emitPropertyAccessExpression(node: TS.PropertyAccessExpression): Value
  emitStore(variable: Variable, value: Value): void
  emitTemplateExpression(node: TS.TemplateExpression): Value
  emitThisExpression(node: TS.Node): Value
  emitUnaryExpression(node: TS.PrefixUnaryExpression): Value
}

export interface Compiler {
  BUILTIN_STRING__VAL: string[]
  OP_PROPS: string
  Op: Record<string, number>
  resolveBuildConfig(local: object): object
  preludeFiles(): Record<string, string>
  Emitter: new (entry: string, host: object) => Emitter
  TsHost: { prototype: TS.CompilerHost }
  /** The compiler calls these, which may be replaced. */
  seams: {
    preludeFiles(config: object): Record<string, string>
    diagnose(program: TS.Program): TS.Diagnostic[]
    mayBePromise(node: TS.Node): boolean
  }
  literal(value: number | boolean | undefined): Value
  ts: typeof TS
}

/** Each pair is a text in the pinned bundle, and what it becomes. */
const PATCHES = [
  [
    "function compileWithHost3(",
    `var seams = { preludeFiles: preludeFiles2, diagnose: getProgramDiagnostics, mayBePromise: () => true };
    Object.assign(module2.exports, { Emitter: Program, TsHost, literal, seams, ts: require_typescript() });
    $&`,
  ],
  ["preludeFiles2(cfg)", "seams.preludeFiles(cfg)"],
  ["getProgramDiagnostics(this.tree)", "seams.diagnose(this.tree)"],
  [
    /const tp = (this.checker.getTypeAtLocation.expr.);[^(]+.this.isPromise.tp./,
    "if (seams.mayBePromise(expr) && this.isPromise($1)",
  ],
] as const

/** Both are set by `loadCompiler`. Its TypeScript is 4.9, and numbers the kinds of node in its own way. */
export let compiler: Compiler
export let ts: typeof TS

export function loadCompiler(): Compiler {
  compiler ??= evaluateLifted<Compiler>(
    PATCHES.reduce(
      (source, [old, fresh]) => source.replace(old, fresh),
      liftModule("devicescript_compiler_node"),
    ),
  )
  ts = compiler.ts
  return compiler
}

/** The methods as they now are, for replacements to fall back on. They call each other through `emitter`. */
export function methodsOf(emitter: Emitter): Emitter {
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(emitter)) as (keyof Emitter)[]
  const methods = names.flatMap((name) => {
    const method = emitter[name]
    return typeof method === "function" ? [[name, method.bind(emitter)]] : []
  })
  return Object.fromEntries(methods)
}
