// The sets of values that the analysis passes around. One `Value` stands for many at run time:
// all the instances of a class, say, or everything made by one literal.
import type { Fn, Node } from "../tree"
import type { Effect, RuntimeObject } from "./runtime"

export type Kind =
  | "nullish"
  /** A number or a boolean. */
  | "scalar"
  | "text"
  /** A buffer or a picture. */
  | "bytes"
  /** One of the runtime's own objects, a pin, a fiber, or anything of Jacdac's. */
  | "runtime"
  /** The prototype of one of the program's classes. */
  | "prototype"
  | "object"
  | "array"
  | "function"
  | "closure"
  /** A function that takes `this`, together with it. */
  | "bound"
  /** A function of the runtime. */
  | "builtin"

export class Value {
  readonly fields = new Map<string, Place>()
  /** What is stored under keys such as 1 or undefined. */
  readonly elements = new Flow()
  /** What is stored under computed strings, and so may be in any field. */
  readonly anyField = new Flow()
  /** Everything that it holds, under any key. */
  readonly contents = new Flow()
  /** For a function, the objects that it may be bound to, and so keep alive. */
  readonly boundTo = new Flow()
  /** The statements that make it, if the program does. */
  readonly births: Located[] = []
  /** Whether its fields are listed, printed, deleted or named by computed strings. */
  isOpen = false
  /** Whether a write to it throws. */
  isFrozen = false
  /** Whether it is a buffer that is known to take little of the heap. */
  isSmall = false
  /** Whether it is a picture whose pixels may lie in flash, to be copied when they are written to. */
  isInFlash = false
  /** Where a lookup goes next. */
  prototype?: Value
  /** A function's code, or the constructor of an instance or a prototype. */
  fn?: Fn
  /** The members of one of the runtime's objects. */
  members?: RuntimeObject
  /** What a builtin does. */
  effect?: Effect
  /** What `this` may be in a bound function or builtin. */
  receivers?: Flow

  constructor(
    readonly kind: Kind,
    details?: Partial<Value>,
  ) {
    Object.assign(this, details)
  }

  isContainer(): boolean {
    return this.kind === "object" || this.kind === "array"
  }

  /** Whether it is one of the program's functions, in any form. */
  isCode(): boolean {
    return this.kind === "function" || this.kind === "closure" || this.kind === "bound"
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
}

/** A field or a variable. */
export class Place extends Flow {
  readonly reads: Located[] = []
  readonly writes: Located[] = []
  /** Whether it is written before any read. */
  isInitialised = false
  /** Whether, besides, it is never written again. */
  isStable = false
}

/** This many looks into a set take about as long as one step of the solver. */
export const LOOKUPS_PER_STEP = 8

export class TooMuchWork extends Error {}

/** Carries values along until no set grows any more. */
export class Solver {
  steps = 0
  private readonly watchers: Watcher[] = []
  private readonly values: Value[] = []
  private readonly constants = new Map<Value, Flow>()

  /** No step takes more than a few objects, so `maxSteps` bounds memory too. */
  constructor(public maxSteps: number) {}

  countSteps(count: number): void {
    this.steps += count
    if (this.steps > this.maxSteps) throw new TooMuchWork()
  }

  add(flow: Flow, value: Value): void {
    if (flow.values.has(value)) return
    flow.values.add(value)
    for (const watcher of flow.watchers) this.schedule(watcher, value)
  }

  /** Calls `watcher` once for each value that the flow has or ever gains. */
  each(flow: Flow, watcher: Watcher): void {
    this.countSteps(1)
    if (!flow.isComplete) flow.watchers.push(watcher)
    for (const value of flow.values) this.schedule(watcher, value)
  }

  pipe(from: Flow, to: Flow, passes?: (value: Value) => boolean): void {
    this.each(from, (value) => (!passes || passes(value)) && this.add(to, value))
  }

  /** Acts once, as soon as the flow has a value that passes. */
  when(flow: Flow, passes: (value: Value) => boolean, act: () => void): void {
    let hasActed = false
    this.each(flow, (value) => {
      if (hasActed || !passes(value)) return
      hasActed = true
      act()
    })
  }

  just(value: Value): Flow {
    return remembered(this.constants, value, () => {
      const flow = filled((fresh) => this.add(fresh, value))
      flow.isComplete = true
      return flow
    })
  }

  solve(): void {
    while (this.watchers.length > 0) this.watchers.pop()!(this.values.pop()!)
  }

  private schedule(watcher: Watcher, value: Value): void {
    this.countSteps(1)
    this.watchers.push(watcher)
    this.values.push(value)
  }
}

export function filled(fill: (flow: Flow) => void): Flow {
  const flow = new Flow()
  fill(flow)
  return flow
}

export function remembered<Key, Item>(items: Map<Key, Item>, key: Key, make: () => Item): Item {
  let item = items.get(key)
  if (item === undefined) items.set(key, (item = make()))
  return item
}
