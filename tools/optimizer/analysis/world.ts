// The values that a program can meet, and the members that each has before the program writes any.
import { append, baseClassOf, type Extension, type Fn, type Module, type Node } from "../tree"
import {
  type Effect,
  listed,
  type Made,
  RUNTIME,
  type RuntimeName,
  runtimeNameOf,
  usesThis,
} from "./runtime"
import { filled, type Flow, remembered, Solver, Value } from "./values"

export function ancestry(constructor: Fn | undefined): Fn[] {
  return constructor ? [constructor, ...ancestry(baseClassOf(constructor))] : []
}

export function methodOf(constructor: Fn | undefined, name: string): Fn | undefined {
  return constructor && (constructor.methods.get(name) ?? methodOf(baseClassOf(constructor), name))
}

/** Whether a number, a boolean, null or undefined can turn into this name when it is a key. */
export function isElementName(name: string): boolean {
  return /^[-\d]|^(NaN|Infinity|true|false|null|undefined)$/.test(name)
}

/** Any other key counts as a computed string: an object, for one, turns into "map". */
export function isElementKey({ kind }: Value): boolean {
  return kind === "scalar" || kind === "nullish"
}

/** The runtime's prototype in which a value's lookups end. */
export function rootOf(value: Value): Value {
  return value.prototype ? rootOf(value.prototype) : value
}

export class World extends Solver {
  /** Every value that can be written to. */
  readonly holders: Value[] = []
  readonly nullish = new Value("nullish", { isFrozen: true })
  readonly scalar = new Value("scalar", { isFrozen: true })
  readonly runtime = {} as Record<RuntimeName, Value>
  readonly text: Value
  /** Any `hex` literal. */
  readonly literalBytes: Value
  /** Any small buffer that the runtime fills. */
  readonly payload: Value
  /** The methods and extensions that something looks up. A class's `constructor` counts as one. */
  readonly foundMethods = new Map<Fn, Set<string>>()
  readonly foundExtensions = new Set<Extension>()
  /** The fields of all the runtime's functions. */
  private readonly builtinFields: Value
  private readonly members = new Map<Value, Map<string, (() => Value)[]>>()
  private readonly functions = new Map<Fn, Value>()
  private readonly prototypes = new Map<Fn, Value>()
  private readonly boundFunctions = new Map<Fn, Value>()
  private readonly builtins = new Map<Effect, Map<Value | undefined, Value>>()

  constructor(
    readonly module: Module,
    maxSteps: number,
  ) {
    super(maxSteps)
    const { runtime } = this
    for (const name of Object.keys(RUNTIME) as RuntimeName[]) {
      const members = RUNTIME[name]
      runtime[name] = this.newHolder("runtime", { members, isFrozen: !members.isExtensible })
    }
    this.text = new Value("text", { isFrozen: true, prototype: runtime.text })
    this.literalBytes = new Value("bytes", { isFrozen: true, prototype: runtime.buffer })
    this.payload = this.newHolder("bytes", { prototype: runtime.buffer, isSmall: true })
    this.builtinFields = this.newHolder("runtime", { prototype: runtime.function })
    this.add(runtime.Gpio.anyField, runtime.pin)
  }

  newHolder(kind: Value["kind"], details: Partial<Value>): Value {
    const holder = new Value(kind, details)
    this.pipe(holder.elements, holder.contents)
    this.pipe(holder.anyField, holder.contents)
    this.holders.push(holder)
    return holder
  }

  made(what: Made): Value {
    return what === "jacdac" || what === "fiber" ? this.runtime[what] : this[what]
  }

  functionValue(fn: Fn): Value {
    return remembered(this.functions, fn, () =>
      this.newHolder(fn.parent ? "closure" : "function", { fn, prototype: this.runtime.function }),
    )
  }

  prototypeOf(fn: Fn): Value {
    return remembered(this.prototypes, fn, () => {
      const base = baseClassOf(fn)
      const root = this.runtime[fn.base && !base ? runtimeNameOf(fn.base as Node)! : "object"]
      const prototype = base ? this.prototypeOf(base) : root
      const holder = this.newHolder("prototype", { fn, prototype })
      for (const name of [...fn.methods.keys()].filter(isElementName)) {
        holder.isOpen = true
        this.pipe(this.member(holder, name)!, holder.elements)
      }
      return holder
    })
  }

  builtin(effect: Effect, receiver?: Value): Value {
    return remembered(
      remembered(this.builtins, effect, () => new Map()),
      receiver,
      () => new Value("builtin", { effect, receivers: receiver && this.just(receiver) }),
    )
  }

  /**
   * Reading a member binds a function to the object that it was read from. One that has no use for
   * `this` stays the same `Value`, though at run time it is no longer `===` to what it was.
   */
  bound(value: Value, receiver: Value): Value {
    const isUnbound = value.isCode() || value.kind === "builtin" ? !value.receivers : false
    if (!isUnbound) return value
    const bound = this.boundForm(value, receiver)
    this.add(bound.boundTo, receiver)
    return bound
  }

  /** The value whose fields this one shows. */
  holderOf(value: Value): Value {
    if (value.kind === "bound") return this.functionValue(value.fn!)
    return value.kind === "builtin" ? this.builtinFields : value
  }

  /** Whether a lookup is sure to find a member, here or in a prototype, if it finds no field. */
  hasMember(holder: Value | undefined, name: string): boolean {
    return !!holder && (this.membersOf(holder).has(name) || this.hasMember(holder.prototype, name))
  }

  memberNames(holder: Value): string[] {
    return [...this.membersOf(holder).keys()]
  }

  /** The holder's own member of this name, which from now on counts as used. */
  member(holder: Value, name: string): Flow | undefined {
    const sources = this.membersOf(holder).get(name)
    return sources && filled((flow) => sources.forEach((source) => this.add(flow, source())))
  }

  private boundForm(value: Value, receiver: Value): Value {
    const { fn, effect } = value
    // No builtin accepts another as `this`, and telling them apart would make values without end.
    if (effect && usesThis(effect))
      return this.builtin(effect, receiver.effect ? this.scalar : receiver)
    if (!fn?.takesThis) return value
    return remembered(this.boundFunctions, fn, () => {
      const bound = new Value("bound", { fn })
      return Object.assign(bound, { receivers: bound.boundTo })
    })
  }

  private membersOf(holder: Value): Map<string, (() => Value)[]> {
    return remembered(this.members, holder, () => {
      const members = new Map<string, (() => Value)[]>()
      if (holder.kind === "prototype") this.addMethods(holder.fn!, members)
      if (holder.fn?.isConstructor && holder.isCode())
        members.set("prototype", [() => this.prototypeOf(holder.fn!)])
      if (holder.members) this.addBuiltins(holder, members)
      return members
    })
  }

  private addMethods(owner: Fn, members: Map<string, (() => Value)[]>): void {
    for (const [name, fn] of new Map([["constructor", owner], ...owner.methods])) {
      append(members, name, () => {
        remembered(this.foundMethods, owner, () => new Set<string>()).add(name)
        return this.functionValue(fn)
      })
    }
  }

  private addBuiltins(holder: Value, members: Map<string, (() => Value)[]>): void {
    const { functions, properties, instances } = holder.members!
    if (instances) append(members, "prototype", () => this.runtime[instances])
    for (const [name, effect] of listed(functions))
      append(members, name, () => this.builtin(effect))
    for (const [name, made] of listed(properties))
      members.set(name, [() => this.made(made), () => this.nullish])
    for (const extension of this.module.extensions) {
      if (this.runtime[runtimeNameOf(extension.holder)!] !== holder) continue
      append(members, extension.name, () => {
        this.foundExtensions.add(extension)
        return this.functionValue(extension.fn)
      })
    }
  }
}
