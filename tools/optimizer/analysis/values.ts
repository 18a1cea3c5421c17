// The sets of values that the analysis passes around. One `Value` stands for many at run time:
// all the instances of a class, say, or everything made by one literal.
import type { Fn, Node } from "../tree"

export type Kind =
  | "nullish"
  // What the runtime makes. The three behave alike, and only hint at how much memory it holds.
  | "primitive"
  | "bytes"
  | "native"
  // What the program makes.
  | "object"
  | "array"
  | "function"
  | "closure"
  /** A function together with its `this`. */
  | "bound"
  /** A function of the runtime that the analysis has a model of. */
  | "builtin"

export class Value {
  readonly fields = new Map<string, Place>()
  /** What is stored under computed keys. */
  readonly elements = new Flow()
  /** Everything that it holds, under any key. */
  readonly contents = new Flow()
  /** Whether its fields are listed, printed, deleted or named by computed keys. */
  isOpen = false
  /** An instance's constructor, or a function's code. */
  fn?: Fn
  /** For a bound function or a builtin, its `this`. */
  receiver?: Value
  /** A builtin's name. */
  name?: string
  /** The statements that make it. */
  readonly births: Located[] = []

  constructor(
    readonly kind: Kind,
    details?: Pick<Value, "fn" | "receiver" | "name">,
  ) {
    Object.assign(this, details)
  }

  isRuntimes(): boolean {
    return this.kind === "primitive" || this.kind === "bytes" || this.kind === "native"
  }

  isContainer(): boolean {
    return this.kind === "object" || this.kind === "array"
  }
}

export interface Located {
  fn: Fn
  node: Node
}

type Watcher = (value: Value) => void

/** The values that can turn up somewhere. */
export class Flow {
  readonly values = new Set<Value>()
  readonly watchers: Watcher[] = []
  /** If so, nothing need wait for it to grow. */
  isComplete = false

  only(): Value | undefined {
    return this.values.size === 1 ? this.values.values().next().value : undefined
  }

  some(test: (value: Value) => boolean): boolean {
    for (const value of this.values) if (test(value)) return true
    return false
  }

  mayBeNullish(): boolean {
    return this.some(({ kind }) => kind === "nullish")
  }
}

/** A field, a global or a shared variable. */
export class Place extends Flow {
  readonly reads: Located[] = []
  readonly writes: Located[] = []
  /** Whether it is written before any read. */
  isInitialised = false
  /** Whether, besides, it is never written again. */
  isStable = false
}

/** Carries values along until no set grows any more. */
export class Solver {
  private readonly watchers: Watcher[] = []
  private readonly values: Value[] = []

  add(flow: Flow, value: Value): void {
    if (flow.values.has(value)) return
    flow.values.add(value)
    for (const watcher of flow.watchers) this.schedule(watcher, value)
  }

  /** Calls `watcher` once for each value that the flow has or ever gains. */
  each(flow: Flow, watcher: Watcher): void {
    if (!flow.isComplete) flow.watchers.push(watcher)
    for (const value of flow.values) this.schedule(watcher, value)
  }

  pipe(from: Flow, to: Flow, passes?: (value: Value) => boolean): void {
    this.each(from, (value) => (!passes || passes(value)) && this.add(to, value))
  }

  solve(): void {
    while (this.watchers.length > 0) this.watchers.pop()!(this.values.pop()!)
  }

  private schedule(watcher: Watcher, value: Value): void {
    this.watchers.push(watcher)
    this.values.push(value)
  }
}

export function remembered<Key, Item>(items: Map<Key, Item>, key: Key, make: () => Item): Item {
  let item = items.get(key)
  if (item === undefined) items.set(key, (item = make()))
  return item
}
