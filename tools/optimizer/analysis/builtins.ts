// What each of the runtime's functions does with the program's values. runtime.ts says which is which.
import { Op } from "../ops"
import type { Node } from "../tree"
import type { Heap } from "./heap"
import type { Effect, Made } from "./runtime"
import { filled, Flow, type Located, type Value } from "./values"

const SMALL_BUFFER_BYTES = 64
const IMAGE_DATA_ARGUMENT = 3

export interface Call {
  site: Located
  given: Flow[]
  /** What any further argument may be. */
  spread?: Flow
  result: Flow
  /** Whether it runs on a fiber of its own, or at a time that the runtime picks. */
  isInBackground?: boolean
  /** If `start` makes this call, what it starts. */
  started?: Flow
}

export type Sort = "object" | "error" | "array" | "buffer" | "image"

/** What a builtin needs of calls.ts. */
export interface Caller {
  readonly heap: Heap
  readonly resumed: Flow
  madeBy(maker: Node, sort: Sort): Value
  call(callees: Flow, call: Call): void
  unknown(flows: Flow[], site: Located): Flow
}

/** One call of one builtin. */
class Use {
  readonly heap: Heap

  constructor(
    readonly analysis: Caller,
    readonly receivers: Flow,
    readonly call: Call,
  ) {
    this.heap = analysis.heap
  }

  argument(index: number): Flow {
    return this.call.spread ?? this.call.given[index] ?? this.heap.just(this.heap.nullish)
  }

  allArguments(): Flow {
    const { given, spread } = this.call
    return spread ?? filled((all) => given.forEach((flow) => this.heap.pipe(flow, all)))
  }

  gives(...values: Value[]): void {
    for (const value of values) this.heap.add(this.call.result, value)
  }

  givesAnyOf(flow: Flow): void {
    this.heap.pipe(flow, this.call.result)
  }

  givesNew(sort: Sort): Value {
    const value = this.analysis.madeBy(this.call.site.node, sort)
    this.gives(value)
    return value
  }

  /** An array's methods throw on anything else. */
  onArrays(flow: Flow, act: (array: Value) => void): void {
    this.heap.each(flow, (value) => value.kind === "array" && act(value))
  }

  listingOf(flow: Flow): Flow {
    const { heap } = this
    return filled((all) => heap.each(flow, (value) => heap.pipe(heap.listing(value), all)))
  }
}

/** Whether a call's first argument is a size that is known, and small. */
export function asksForLittle({ operands: [, size] }: Node): boolean {
  return (
    size?.op === Op.Constant && typeof size.value === "number" && size.value <= SMALL_BUFFER_BYTES
  )
}

const givesMade = (what: Made) => (use: Use) => use.gives(use.heap.made(what), use.heap.nullish)

const EFFECTS: Record<Effect, (use: Use) => void> = {
  unknown: (use) =>
    use.givesAnyOf(use.analysis.unknown([use.receivers, use.allArguments()], use.call.site)),

  scalar: givesMade("scalar"),
  transfer: givesMade("scalar"),
  drawing: givesMade("scalar"),
  insert: givesMade("scalar"),
  text: givesMade("text"),
  jacdac: givesMade("jacdac"),
  fiber: givesMade("fiber"),
  payload: givesMade("payload"),
  data(use) {
    const { heap } = use
    const array = use.givesNew("array")
    for (const value of [heap.nullish, heap.scalar, heap.text, heap.payload]) {
      use.gives(value)
      heap.add(array.elements, value)
    }
  },
  json(use) {
    const { heap } = use
    const [array, object] = [use.givesNew("array"), heap.open(use.givesNew("object"))]
    for (const value of [heap.nullish, heap.scalar, heap.text, array, object]) {
      use.gives(value)
      heap.add(array.elements, value)
      heap.add(object.anyField, value)
    }
  },
  buffer(use) {
    use.givesNew("buffer").isSmall = asksForLittle(use.call.site.node)
  },
  image(use) {
    const { heap } = use
    const data = use.argument(IMAGE_DATA_ARGUMENT)
    const picture = use.givesNew("image")
    heap.pipe(data, heap.field(picture, "buffer"))
    heap.each(data, (each) => (picture.isInFlash ||= each.isFrozen && each !== heap.nullish))
    // It makes pixels of its own if it is given none, or ones that it cannot write to.
    heap.when(
      data,
      ({ isFrozen }) => isFrozen,
      () => EFFECTS.imageCopy(use),
    )
  },
  imageCopy(use) {
    // Not the call's own buffer, which may be a small one from `Buffer.alloc`.
    const pixels = use.analysis.madeBy(use.call.site.node.operands[0], "buffer")
    use.heap.add(use.heap.field(use.givesNew("image"), "buffer"), pixels)
  },

  /** `Math.max(undefined)` is undefined. */
  argument(use) {
    use.gives(use.heap.scalar, use.heap.nullish)
    use.givesAnyOf(use.allArguments())
  },
  printed(use) {
    use.heap.print(use.allArguments())
    EFFECTS.text(use)
  },
  reported(use) {
    use.heap.report(use.receivers)
    use.gives(use.heap.nullish)
  },
  keys(use) {
    use.listingOf(use.argument(0))
    use.heap.add(use.givesNew("array").elements, use.heap.text)
    use.gives(use.heap.nullish)
  },
  values(use) {
    use.heap.writeElement(use.givesNew("array"), use.listingOf(use.argument(0)))
    use.gives(use.heap.nullish)
  },
  assign(use) {
    const copied = use.listingOf(use.argument(1))
    use.heap.each(use.argument(0), (target) => use.heap.writeAnyField(target, copied))
    use.givesAnyOf(use.argument(0))
  },
  relink: ({ heap, call }) => (heap.reflection ??= call.site.node.site),

  push(use) {
    const pushed = use.allArguments()
    use.onArrays(use.receivers, (array) => use.heap.writeElement(array, pushed))
    use.gives(use.heap.scalar)
  },
  pushRange(use) {
    const pushed = new Flow()
    use.onArrays(use.argument(0), ({ elements }) => use.heap.pipe(elements, pushed))
    use.onArrays(use.receivers, (array) => use.heap.writeElement(array, pushed))
    use.gives(use.heap.scalar)
  },
  slice: (use) =>
    use.onArrays(use.receivers, (old) =>
      use.heap.writeElement(use.givesNew("array"), old.elements),
    ),

  start(use) {
    // What is started may lead back to `start`. That joins the same call, or there would be no end.
    const started = use.call.started ?? new Flow()
    use.heap.pipe(use.receivers, started, (each) => !each.effect)
    if (!use.call.started)
      use.analysis.call(started, { ...use.call, result: new Flow(), isInBackground: true, started })
    EFFECTS.fiber(use)
  },
  resume(use) {
    use.heap.pipe(use.argument(0), use.analysis.resumed)
    use.gives(use.heap.nullish)
  },
  suspend(use) {
    use.givesAnyOf(use.analysis.resumed)
    use.gives(use.heap.nullish)
  },

  /** `Object(x)` is `x`, or else `this`, or else a new object. */
  newObject(use) {
    use.heap.open(use.givesNew("object"))
    use.givesAnyOf(use.argument(0))
    use.givesAnyOf(use.receivers)
  },
  newArray: (use) => use.heap.writeElement(use.givesNew("array"), use.allArguments()),
  /** As a base class's constructor, it sets the message of the `this` that it is given. */
  newError(use) {
    const { heap } = use
    const errors = filled((flow) => heap.add(flow, use.givesNew("error")))
    heap.pipe(use.receivers, errors, ({ isFrozen }) => !isFrozen)
    heap.each(errors, (error) =>
      heap.add(heap.field(heap.holderOf(heap.open(error)), "message"), heap.text),
    )
    use.givesAnyOf(errors)
  },
}

export function callBuiltin(analysis: Caller, effect: Effect, receivers: Flow, call: Call): void {
  EFFECTS[effect](new Use(analysis, receivers, call))
}
