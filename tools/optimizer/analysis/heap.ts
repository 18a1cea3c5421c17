// What reading and writing members does to sets of values. It follows the runtime's objects.c.
import { BuiltinObject, Op } from "../ops"
import { baseClassOf, type Extension, type Fn, type Module, type Site } from "../tree"
import { Flow, type Located, Place, remembered, Solver, Value } from "./values"

/** The runtime's functions that are told apart by name. See builtins.ts. */
const MODELLED = new Set([
  ...["push", "pushRange", "slice", "insert", "join", "start", "resume", "suspend", "alloc"],
  ...["assign", "keys", "values", "stringify", "format", "print", "_logRepr", "min", "max", "abs"],
  ...["charCodeAt", "indexOf", "millis", "imod", "idiv", "imul", "floor", "ceil", "round"],
])
const NUMERIC_PROPERTIES = new Set(["length", "width", "height", "value", "isBound"])
/** A program that names one of these can change what a method call means. */
const REFLECTIVE = new Set(["prototype", "constructor", "setPrototypeOf", "getPrototypeOf"])

/** The runtime itself calls some members, such as `_onPacket`. All of their names begin so. */
export function isHook(name: string): boolean {
  return name.startsWith("_")
}

export function methodOf(constructor: Fn | undefined, name: string): Fn | undefined {
  return constructor && (constructor.methods.get(name) ?? methodOf(baseClassOf(constructor), name))
}

export function ancestry(constructor: Fn | undefined): Fn[] {
  return constructor ? [constructor, ...ancestry(baseClassOf(constructor))] : []
}

export class Heap extends Solver {
  readonly nullish = new Value("nullish")
  readonly primitive = new Value("primitive")
  /** A buffer or a picture that is on the heap, and one that is small or in flash. */
  readonly bytes = new Value("bytes")
  readonly lightBytes = new Value("bytes")
  /** Holds the fields of all three of the runtime's kinds. */
  readonly native = new Value("native")
  /** Every value of the program's that has fields. */
  readonly holders: Value[] = []
  /** The methods and extensions that something looks up. */
  readonly foundMethods = new Map<Fn, Set<string>>()
  readonly foundExtensions = new Set<Extension>()
  /** If set, nothing that the analysis found can be relied on. */
  reflection: Site | undefined
  private readonly functions = new Map<Fn, Value>()
  private readonly pairs = new Map<Fn | string, Map<Value, Value>>()
  private readonly printed = new Set<Value>()

  constructor(readonly module: Module) {
    super()
  }

  newHolder(kind: Value["kind"], fn?: Fn): Value {
    const holder = new Value(kind, { fn })
    this.pipe(holder.elements, holder.contents)
    this.holders.push(holder)
    return holder
  }

  functionValue(fn: Fn): Value {
    return remembered(this.functions, fn, () =>
      this.newHolder(fn.parent ? "closure" : "function", fn),
    )
  }

  /** Reading a member binds a function to the object that it was read from. */
  bound(value: Value, receiver: Value): Value {
    const binds = (value.kind === "function" || value.kind === "closure") && value.fn!.takesThis
    return binds ? this.paired(value.fn!, receiver) : value
  }

  /** A function of the program, or a builtin by its name, with its `this`. */
  paired(callee: Fn | string, receiver: Value): Value {
    // A function bound to a function bound to a function... would give values without end.
    if (receiver.receiver?.receiver) receiver = this.holderOf(receiver)
    const byReceiver = remembered(this.pairs, callee, () => new Map<Value, Value>())
    return remembered(byReceiver, receiver, () =>
      typeof callee === "string"
        ? new Value("builtin", { name: callee, receiver })
        : new Value("bound", { fn: callee, receiver }),
    )
  }

  holderOf(value: Value): Value {
    if (value.kind === "bound") return this.functionValue(value.fn!)
    return value.isRuntimes() || value.kind === "builtin" ? this.native : value
  }

  field(object: Value, name: string): Place {
    const holder = this.holderOf(object)
    return remembered(holder.fields, name, () => {
      const place = new Place()
      // Or every byte read from a buffer of the runtime's might be a hook.
      if (holder !== this.native || !isHook(name)) this.pipe(place, holder.contents)
      return place
    })
  }

  readField(object: Value, name: string, result: Flow, reader: Located): void {
    if (object === this.nullish) return
    if (REFLECTIVE.has(name)) this.reflection ??= reader.node.site
    const place = this.field(object, name)
    place.reads.push(reader)
    this.pipeBound(place, object, result)
    const isArrays = object.kind === "array" && (name === "length" || MODELLED.has(name))
    const method = object.kind === "object" ? this.findMethod(object, name) : undefined
    const extensions = this.extensionsOn(object).filter((each) => each.name === name)
    for (const extension of extensions) this.foundExtensions.add(extension)
    for (const fn of method ? [method] : extensions.map((each) => each.fn))
      this.add(result, this.bound(this.functionValue(fn), object))
    if (object.kind === "array" && extensions.length > 0) return
    if (!isArrays) this.pipeBound(this.holderOf(object).elements, object, result)
    if (method || !this.hasBuiltinMembers(object)) return
    if (MODELLED.has(name)) this.add(result, this.paired(name, object))
    else this.add(result, NUMERIC_PROPERTIES.has(name) ? this.primitive : this.native)
  }

  readElement(object: Value, result: Flow): void {
    if (object === this.nullish) return
    const holder = this.holderOf(object)
    holder.isOpen = true
    this.add(result, this.nullish)
    this.pipeBound(object.kind === "bytes" ? holder.elements : holder.contents, object, result)
    if (object.kind !== "array" && this.hasBuiltinMembers(object))
      this.add(result, object === this.native ? this.native : this.primitive)
    if (object.kind !== "object") return
    for (const { methods } of ancestry(object.fn)) {
      for (const name of methods.keys())
        this.add(result, this.bound(this.functionValue(this.findMethod(object, name)!), object))
    }
  }

  writeElement(object: Value, stored: Flow): void {
    const holder = this.holderOf(object)
    holder.isOpen = true
    if (holder !== this.native) this.pipe(stored, holder.elements)
    else this.pipe(stored, holder.elements, (value) => this.isPrograms(value))
  }

  /** The runtime may show these values, with all that they hold. */
  print(flow: Flow): void {
    this.each(flow, (value) => {
      const holder = this.holderOf(value)
      if (this.printed.has(holder)) return
      this.printed.add(holder)
      holder.isOpen = true
      this.print(holder.contents)
    })
  }

  hasBuiltinMembers({ kind, fn }: Value): boolean {
    return kind !== "object" || !!ancestry(fn).at(-1)?.base
  }

  private isPrograms(value: Value): boolean {
    return value !== this.nullish && !value.isRuntimes()
  }

  private pipeBound(from: Flow, receiver: Value, to: Flow): void {
    this.each(from, (value) => this.add(to, this.bound(value, receiver)))
  }

  private findMethod(object: Value, name: string): Fn | undefined {
    const owner = ancestry(object.fn).find(({ methods }) => methods.has(name))
    if (owner) remembered(this.foundMethods, owner, () => new Set<string>()).add(name)
    return owner?.methods.get(name)
  }

  private extensionsOn(object: Value): Extension[] {
    if (!this.hasBuiltinMembers(object)) return []
    return this.module.extensions.filter(({ holder }) => {
      const isArrays =
        holder.op === Op.BuiltinObject && holder.value === BuiltinObject.ArrayPrototype
      if (object.kind === "array") return isArrays
      return !isArrays || object.kind !== "bytes"
    })
  }
}
