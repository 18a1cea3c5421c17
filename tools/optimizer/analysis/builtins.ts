// What the runtime's functions do with the program's values, by its impl_*.c. Any that is not
// here neither keeps, returns, calls nor looks inside an object that it is given.
import { Op } from "../ops"
import type { Call, FlowAnalysis } from "./flow-analysis"
import { Flow, type Value } from "./values"

/** Stands for `Object`, `Array` or one of the errors, when called. */
export const BUILTIN_CONSTRUCTOR = "new"

const SMALL_BUFFER_BYTES = 64
const IMAGE_DATA_ARGUMENT = 3

export function callBuiltin(analysis: FlowAnalysis, builtin: Value, call: Call): void {
  const { heap } = analysis
  const receiver = builtin.receiver!
  const { result } = call
  const given = new Flow()
  for (const flow of [...call.given, call.spread]) if (flow) heap.pipe(flow, given)
  const first = call.spread ?? call.given[0] ?? new Flow()
  const contentsOf = (flow: Flow): Flow => {
    const contents = new Flow()
    heap.each(flow, (value) => {
      heap.holderOf(value).isOpen = true
      heap.pipe(heap.holderOf(value).contents, contents)
      if (value.isRuntimes()) heap.add(contents, value)
    })
    return contents
  }
  const returnArrayOf = (elements: Flow): void => {
    const array = analysis.madeBy(call.site, "array")
    heap.writeElement(array, elements)
    heap.add(result, array)
  }

  switch (builtin.name) {
    case "push":
      heap.writeElement(receiver, given)
      break
    case "pushRange":
      heap.writeElement(receiver, contentsOf(given))
      break
    case "slice":
      if (receiver.kind === "array") return returnArrayOf(receiver.elements)
      return heap.add(result, receiver)
    case "values":
      return returnArrayOf(contentsOf(given))
    case "keys":
      contentsOf(given)
      return heap.add(result, heap.native)
    case "assign": {
      const contents = contentsOf(given)
      heap.each(first, (target) => heap.writeElement(target, contents))
      return heap.pipe(first, result)
    }
    case "start":
      analysis.callInBackground(receiver, { ...call, result: new Flow() })
      return heap.add(result, heap.native)
    case "resume":
      return heap.pipe(given, analysis.resumed)
    case "suspend":
      heap.add(result, heap.native)
      heap.add(result, heap.nullish)
      return heap.pipe(analysis.resumed, result)
    case "alloc":
      return allocate(analysis, receiver, call)
    case "min":
    case "max":
    case "abs":
      heap.pipe(given, result, (value) => value !== heap.nullish)
      break
    case BUILTIN_CONSTRUCTOR:
      heap.print(given)
      heap.writeElement(receiver, given)
      heap.pipe(given, result, (value) => value !== heap.nullish)
      return heap.add(result, receiver)
    case "join":
    case "stringify":
    case "format":
    case "print":
    case "_logRepr":
      heap.add(given, receiver)
      heap.print(given)
  }
  heap.add(result, heap.primitive)
}

/** `Buffer.alloc` or `Image.alloc`. */
function allocate({ heap, allocations }: FlowAnalysis, receiver: Value, call: Call): void {
  const first = call.site.node.operands[1]
  const size = first?.op === Op.Constant ? first.value : undefined
  const data = call.given[IMAGE_DATA_ARGUMENT]
  if (receiver.kind === "bytes" && typeof size === "number" && size <= SMALL_BUFFER_BYTES)
    return heap.add(call.result, heap.lightBytes)
  if (data) {
    heap.add(call.result, heap.lightBytes)
    return heap.pipe(data, call.result, (value) => value === heap.bytes)
  }
  allocations.push(call.site)
  heap.add(call.result, heap.bytes)
}
