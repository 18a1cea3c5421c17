// The form in which passes see a program: each function is a list of statements, and each
// statement a tree. Expressions have no effects, though some can throw.
import { Op } from "./ops"

/** A line of source, and the calls through which it was inlined. */
export interface Site {
  file: number
  line: number
  functionName: string
  caller?: Site
  /** In a function that the optimiser made, which a crash report leaves out. */
  isHidden?: boolean
}

export interface Variable {
  /** A frame's variable is shared if a closure or an exception handler can see it. */
  kind: "local" | "shared" | "global"
  /** The function whose frame holds a shared variable. */
  owner?: Fn
  /** Made by the optimiser, so the source did not mean its value to last as long as it does. */
  borrowed?: boolean
  /** Proved: it keeps little memory from being freed. */
  isLight?: boolean
  /** It has first claim to the result register, so that no slot holds its value. */
  needsRegister?: boolean
}

/** A string holds UTF-8, one byte to a character. */
export type Constant = number | string | boolean | null | undefined

export interface Node {
  op: Op
  operands: Node[]
  site: Site
  /** A constant, a member's name, the bytes of a buffer, or the number that follows an opcode. */
  value: Constant
  variable: Variable | undefined
  fn: Fn | undefined
  /** The label that a statement may jump to. */
  target: Node | undefined
  /** The local that a statement sets. */
  result: Variable | undefined
  /** Proved: this operation does not throw. On a `Load`: the value is not null or undefined. */
  safe: boolean
  /** Proved: given the same operands, this yields the same from now on. A call allocates little, and a `SetIndex` sets no named field. */
  stable: boolean
  /** Proved: this call keeps whatever it uses from the collector, with no help from its caller. */
  guardsOperands: boolean
  /** This operation is not a call, yet may allocate much. */
  allocates: boolean
  /** On a `Load`: in the source, this function's frame keeps the value until it ends. */
  isKept: boolean
  /** In the source, a call is given this straight from the register, so its caller does not keep it. */
  isHandedOver: boolean
  /** Proved: the collector never frees this value, or holding it keeps little from being freed. */
  weight: "none" | "light" | undefined
}

export interface Fn {
  name: string
  /** With `takesThis`, the first is `this`. */
  parameters: Variable[]
  body: Node[]
  takesThis: boolean
  isConstructor: boolean
  hasRest: boolean
  tryDepth: number
  /** For a closure, the function that makes it. */
  parent?: Fn
  /** Marked `@hot` in the source: worth more bytes to make quicker. */
  isHot: boolean
  /** Marked `@cold`: rarely run, so a `@hot` caller should not hold it. */
  isCold?: boolean
  /** Whether the passes over single functions have nothing more to do here. */
  isTidy: boolean
  /** Whether a computed string can lead to this constructor, so that it has callers unknown. */
  isExposed?: boolean
  /** The constructor whose `new` the optimiser made it to stand for. */
  factoryOf?: Fn
  /** A constructor's prototype. */
  methods: Map<string, Fn>
  /** Its base class, or an expression for the built-in prototype that it extends. */
  base?: Fn | Node
}

/** A function that the library, or the program, adds to a built-in object. */
export interface Extension {
  holder: Node
  name: string
  fn: Fn
}

export interface Module {
  /** The first is the entry point. */
  functions: Fn[]
  extensions: Extension[]
  /** What stopped the passes over the whole program, if anything did. */
  obstacle?: Site
  /** Whether the analysis reached its bound, which stops them too. */
  isTooInvolved?: boolean
}

export function node(op: Op, site: Site, operands: Node[] = [], rest?: Partial<Node>): Node {
  return {
    op,
    operands,
    site,
    value: rest?.value,
    variable: rest?.variable,
    fn: rest?.fn,
    target: rest?.target,
    result: rest?.result,
    safe: rest?.safe ?? false,
    stable: rest?.stable ?? false,
    guardsOperands: rest?.guardsOperands ?? false,
    allocates: rest?.allocates ?? false,
    isKept: rest?.isKept ?? false,
    isHandedOver: rest?.isHandedOver ?? false,
    weight: rest?.weight,
  }
}

export const constant = (value: Constant, site: Site): Node =>
  node(Op.Constant, site, [], { value })
export const load = (variable: Variable, site: Site): Node => node(Op.Load, site, [], { variable })
export const reference = (fn: Fn, site: Site): Node => node(Op.Function, site, [], { fn })
export const jump = (target: Node, site: Site): Node => node(Op.Jump, site, [], { target })
export const temporary = (): Variable => ({ kind: "local", borrowed: true })

export function assign(variable: Variable | undefined, value: Node, site = value.site): Node {
  return !variable || variable.kind === "local"
    ? node(Op.Assign, site, [value], { result: variable })
    : node(Op.Store, site, [value], { variable })
}

export function newFunction(name: string, rest: Partial<Fn>): Fn {
  const flags = { takesThis: false, isConstructor: false, hasRest: false, isHot: false }
  const parts = { parameters: [], body: [], methods: new Map() }
  return { name, tryDepth: 0, isTidy: false, ...flags, ...parts, ...rest }
}

/** Turns `old` into `replacement` where it stands. */
export function become(old: Node, replacement: Node): void {
  Object.assign(old, replacement, { isHandedOver: old.isHandedOver })
}

export function copyOf(tree: Node): Node {
  return node(tree.op, tree.site, tree.operands.map(copyOf), tree)
}

/** Visits operands before the operation that takes them. */
export function walk(tree: Node, visit: (each: Node) => void): void {
  // Counting is much quicker than `for...of` until the engine has warmed up, and this runs most.
  for (let at = 0; at < tree.operands.length; at++) walk(tree.operands[at], visit)
  visit(tree)
}

export function walkBody(fn: Fn, visit: (each: Node) => void): void {
  for (const statement of fn.body) walk(statement, visit)
}

export function contains(tree: Node, test: (each: Node) => boolean): boolean {
  for (let at = 0; at < tree.operands.length; at++)
    if (contains(tree.operands[at], test)) return true
  return test(tree)
}

/** Whether this function's frame can outlast its call, as a closure keeps every slot of it. */
export function makesClosure({ body }: Fn): boolean {
  return body.some((statement) => contains(statement, ({ op }) => op === Op.Closure))
}

/** If not, any throw is the end of the program. */
export function catchesAnything({ functions }: Module): boolean {
  return functions.some(({ tryDepth }) => tryDepth > 0)
}

export function isSame(a: Node, b: Node): boolean {
  return (
    a.op === b.op &&
    a.value === b.value &&
    a.variable === b.variable &&
    a.fn === b.fn &&
    a.target === b.target &&
    a.result === b.result &&
    a.operands.length === b.operands.length &&
    a.operands.every((operand, index) => isSame(operand, b.operands[index]))
  )
}

/** The local that an expression consists of, if it does. */
export function localOf({ op, variable }: Node): Variable | undefined {
  return op === Op.Load && variable!.kind === "local" ? variable : undefined
}

export function isUndefined({ op, value }: Node): boolean {
  return op === Op.Constant && value === undefined
}

export function isCall({ op }: Node): boolean {
  return op === Op.Call || op === Op.CallSpread
}

/** The function that a call names outright, with the expression for `this` if it gives one. */
export function directCallee(statement: Node): { fn: Fn; receiver?: Node } | undefined {
  if (statement.op !== Op.Call) return undefined
  const callee = statement.operands[0]
  const [named, receiver] = callee.op === Op.Bind ? callee.operands : [callee]
  return named.op === Op.Function ? { fn: named.fn!, receiver } : undefined
}

export function baseClassOf({ base }: Fn): Fn | undefined {
  return base && "body" in base ? base : undefined
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}
