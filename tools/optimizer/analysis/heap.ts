// What reading and writing members does to sets of values. It follows the runtime's objects.c.
import type { Fn, Site } from "../tree"
import { filled, Flow, type Located, Place, remembered, type Value } from "./values"
import { isElementName, rootOf, World } from "./world"

/** A program that names one of these can change what a method call means. */
const REFLECTIVE = new Set(["prototype", "constructor", "setPrototypeOf"])

/** Stands for a computed string, where a name is wanted. */
const ANY_NAME = Symbol()
type Name = string | typeof ANY_NAME

export class Heap extends World {
  /** If set, nothing that the analysis found can be relied on. */
  reflection: Site | undefined
  /** Grows with each thing, other than a value, that is learnt about a place. */
  findings = 0
  /** What the runtime may use in ways that the analysis has no model of. */
  readonly escaped = new Flow()
  private readonly lookups = new Map<Value, Map<Name, Flow>>()
  private readonly readings = new Map<Value, Map<Name, Flow>>()
  private readonly listings = new Map<Value, Flow>()
  private readonly printed = new Flow()

  field(holder: Value, name: string): Place {
    return remembered(holder.fields, name, () => {
      this.findings++
      const place = new Place()
      this.pipe(place, holder.contents)
      return place
    })
  }

  /** What a lookup finds, before it is bound, and leaving aside that it may find nothing. */
  lookUp(object: Value, name: Name): Flow {
    const holder = this.holderOf(object)
    return remembered(tableOf(this.lookups, holder), name, () =>
      filled((flow) => {
        const isAny = name === ANY_NAME
        const member = isAny ? this.listing(holder) : this.member(holder, name)
        if (member) this.pipe(member, flow)
        if (!isAny && !holder.isFrozen) {
          this.pipe(this.field(holder, name), flow)
          this.pipe(holder.anyField, flow)
        }
        if (holder.prototype && (isAny || !member))
          this.pipe(this.lookUp(holder.prototype, name), flow)
        if (holder !== this.runtime.jacdac) return
        this.add(flow, holder)
        this.add(flow, this.nullish)
      }),
    )
  }

  readField(object: Value, name: string, result: Flow, reader: Located): void {
    if (object === this.nullish) return
    if (REFLECTIVE.has(name)) this.reflection ??= reader.node.site
    const holder = this.holderOf(object)
    if (isElementName(name)) return this.readElement(this.open(object), result)
    if (!holder.isFrozen) this.note(this.field(holder, name).reads, reader)
    this.pipe(this.reading(object, name), result)
    // `Initialisation` decides for these two whether a field can be missing.
    if (holder.kind === "object" || holder.kind === "function" || this.hasMember(holder, name))
      return
    this.add(result, this.nullish)
    if (holder.members && !holder.members.isPrototype) this.add(result, this.builtin("unknown"))
  }

  writeField(object: Value, name: string, stored: Flow, writer: Located): void {
    const holder = this.holderOf(object)
    if (holder.isFrozen) return
    if (isElementName(name)) return this.writeElement(this.open(object), stored)
    if (REFLECTIVE.has(name) || name === "name") this.mindLookups(holder, stored, name)
    const place = this.field(holder, name)
    this.note(place.writes, writer)
    this.pipe(stored, place)
  }

  /** With a key such as 1 or undefined. A whole number binds nothing in an array, but NaN does. */
  readElement(object: Value, result: Flow): void {
    if (object === this.nullish) return
    const isSequence = object.kind === "array" || object.kind === "bytes"
    this.add(result, this.nullish)
    if (object.kind === "bytes") this.add(result, this.scalar)
    if (object.kind === "text") this.add(result, object)
    for (let holder: Value | undefined = this.holderOf(object); holder; holder = holder.prototype) {
      for (const stored of holder.isFrozen ? [] : [holder.elements, holder.anyField]) {
        this.each(stored, (value) => {
          if (isSequence) this.add(result, value)
          this.add(result, this.bound(value, object))
        })
      }
    }
  }

  writeElement(object: Value, stored: Flow): void {
    const holder = this.holderOf(object)
    if (!holder.isFrozen) this.pipe(stored, holder.elements)
  }

  /** With a computed string, which may name any field, method or builtin. */
  readAnyField(object: Value, result: Flow): void {
    if (object === this.nullish) return
    this.add(result, this.nullish)
    this.pipe(this.reading(object, ANY_NAME), result)
  }

  writeAnyField(object: Value, stored: Flow): void {
    const holder = this.holderOf(this.open(object))
    if (holder.isFrozen) return
    this.mindLookups(holder, stored, ANY_NAME)
    this.pipe(stored, holder.anyField)
  }

  /** A lookup that loses a method goes on to the base's, or finds nothing. */
  deleteFrom(object: Value): void {
    const holder = this.holderOf(this.open(object))
    if (holder.isFrozen || (holder.kind !== "prototype" && !holder.members)) return
    this.add(holder.anyField, this.nullish)
    if (holder.prototype) this.pipe(this.lookUp(holder.prototype, ANY_NAME), holder.anyField)
  }

  /** All that a value holds itself, as `Object.values` would give it. */
  listing(object: Value): Flow {
    const holder = this.holderOf(this.open(object))
    return remembered(this.listings, holder, () =>
      filled((flow) => {
        this.pipe(holder.contents, flow)
        for (const name of this.memberNames(holder)) this.pipe(this.member(holder, name)!, flow)
        if (holder.members && !holder.members.isPrototype) this.add(flow, this.builtin("unknown"))
      }),
    )
  }

  /** The runtime may show these values, with all that they hold. */
  print(flow: Flow): void {
    if (this.printed.watchers.length === 0) {
      this.each(this.printed, (value) => {
        if (value.isCode()) this.open(value)
        else this.pipe(this.listing(value), this.printed)
      })
    }
    this.pipe(flow, this.printed)
  }

  /** The runtime may show these values as errors. */
  report(flow: Flow): void {
    this.print(flow)
    this.each(flow, (error) => {
      for (const name of ["name", "message", "__stack__"]) this.print(this.lookUp(error, name))
    })
  }

  open(object: Value): Value {
    const holder = this.holderOf(object)
    if (!holder.isOpen) this.findings++
    holder.isOpen = true
    return object
  }

  note(sites: Located[], site: Located): void {
    this.findings++
    sites.push(site)
  }

  /** Whether an object has only the fields and methods that the source names. */
  isPlain({ kind, isOpen, prototype }: Value): boolean {
    while (prototype?.kind === "prototype" && !prototype.isOpen && !this.isExposed(prototype.fn!))
      prototype = prototype.prototype
    return kind === "object" && !isOpen && prototype === this.runtime.object
  }

  /** Whether a computed string can lead to this constructor, or to its prototype. */
  isExposed(constructor: Fn): boolean {
    const isFound = !!this.foundMethods.get(constructor)?.has("constructor")
    return constructor.isConstructor && (isFound || this.functionValue(constructor).isOpen)
  }

  private reading(object: Value, name: Name): Flow {
    return remembered(tableOf(this.readings, object), name, () =>
      filled((flow) =>
        this.each(this.lookUp(object, name), (value) => this.add(flow, this.bound(value, object))),
      ),
    )
  }

  /**
   * The runtime itself looks through a constructor's `prototype`, and for an error's name through
   * its `constructor`. If `stored` may be put there, any lookup may find what that holds.
   */
  private mindLookups(holder: Value, stored: Flow, name: Name): void {
    const isConstructor = holder.isCode() && holder.fn!.isConstructor
    const affected = isConstructor ? this.prototypeOf(holder.fn!) : holder
    const isError = rootOf(affected) === this.runtime.error
    if (name === "name" ? !isConstructor || !isError : !isConstructor && !isError) return
    this.open(holder)
    if (isError) this.pipe(stored, affected.anyField)
    this.each(stored, (value) => {
      if (value.isFrozen && !value.members) return
      this.add(affected.anyField, this.nullish)
      this.pipe(this.lookUp(value, ANY_NAME), affected.anyField)
    })
  }
}

function tableOf(tables: Map<Value, Map<Name, Flow>>, value: Value): Map<Name, Flow> {
  return remembered(tables, value, () => new Map())
}
