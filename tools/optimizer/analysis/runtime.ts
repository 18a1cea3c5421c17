// The closed list of what the analysis understands of the runtime: its objects, by protogen.c and
// objects.c, and what each member does, by its impl_*.c. Anything else is `unknown`.
import { Op } from "../ops"
import type { Node } from "../tree"

/** What a function does with the values that it is given. builtins.ts has each in full. */
export type Effect =
  /** May keep, call, change and return anything that it can reach. */
  | "unknown"
  // These keep nothing, look into no field, and give what they name, or undefined.
  | Made
  /** Gives a scalar, but may read or fill its arguments while its fiber waits. */
  | "transfer"
  /** Gives a scalar, and first copies a picture that lies in flash. */
  | "drawing"
  /** Gives a scalar, and may make an array any longer. */
  | "insert"
  | "data"
  | "json"
  | "buffer"
  | "image"
  | "imageCopy"
  // The rest are each for one function, or a few that are alike.
  | "argument"
  | "printed"
  | "reported"
  | "keys"
  | "values"
  | "assign"
  | "relink"
  | "push"
  | "pushRange"
  | "slice"
  | "start"
  | "resume"
  | "suspend"
  | "newObject"
  | "newArray"
  | "newError"

/** What the runtime can make from nothing. */
export type Made = "scalar" | "text" | "jacdac" | "fiber" | "payload"

/** Names are separated by spaces. */
export interface RuntimeObject {
  /** Its numbers in bytecode.md. Objects that the analysis need not tell apart share an entry. */
  ids: number[]
  /** If not, a write to it throws. */
  isExtensible?: boolean
  /** Whether values inherit from it. If not, a name that is not listed is an unknown function. */
  isPrototype?: boolean
  /** What its field `prototype` holds. */
  instances?: RuntimeName
  functions?: Partial<Record<Effect, string>>
  /** These are worked out when read. Each may be undefined. */
  properties?: Partial<Record<Made, string>>
}

// prettier-ignore
export type RuntimeName =
  | "Math" | "JSON" | "ds" | "Object" | "Array" | "Buffer" | "String" | "Image" | "Error" | "Fiber"
  | "Gpio" | "Jacdac" | "object" | "array" | "buffer" | "text" | "image" | "error" | "fiber" | "pin"
  | "jacdac" | "function"

export const RUNTIME: Record<RuntimeName, RuntimeObject> = {
  Math: {
    ids: [0],
    isExtensible: true,
    functions: {
      scalar: "ceil floor round random randomInt log pow idiv imod imul",
      argument: "abs min max",
    },
  },
  JSON: { ids: [35], functions: { json: "parse", printed: "stringify" } },
  ds: {
    ids: [21],
    isExtensible: true,
    functions: {
      scalar: `sleep delay millis print parseFloat parseInt _panic reboot restart notImplemented
        spiConfigure _serverSend`,
      transfer: "spiXfer spiSendImage _i2cTransaction",
      text: "_dcfgString deviceIdentifier",
      payload: "_twinMessage",
      jacdac: "_allocRole",
      printed: "format",
      suspend: "suspend",
    },
  },
  Object: {
    ids: [1],
    instances: "object",
    functions: {
      ...{ keys: "keys", values: "values", assign: "assign", relink: "setPrototypeOf" },
      newObject: "__func__",
    },
  },
  Array: { ids: [3], instances: "array", functions: { scalar: "isArray", newArray: "__func__" } },
  Buffer: {
    ids: [5],
    isExtensible: true,
    instances: "buffer",
    functions: { buffer: "alloc from" },
  },
  String: { ids: [7], instances: "text", functions: { text: "fromCharCode" } },
  Image: { ids: [40], instances: "image", functions: { image: "alloc" } },
  Error: { ids: [27, 29, 31, 33], instances: "error", functions: { newError: "__func__" } },
  Fiber: { ids: [11], instances: "fiber", functions: { fiber: "self" } },
  /** The runtime also fills it with the board's pins. */
  Gpio: { ids: [42], isExtensible: true, isPrototype: true, instances: "pin" },
  Jacdac: { ids: [13, 19, 36, 38], instances: "jacdac" },

  object: { ids: [2], isPrototype: true, functions: { newObject: "constructor" } },
  array: {
    ids: [4],
    isExtensible: true,
    isPrototype: true,
    functions: {
      ...{ push: "push", pushRange: "pushRange", slice: "slice", insert: "insert", text: "join" },
      newArray: "constructor",
    },
    properties: { scalar: "length" },
  },
  buffer: {
    ids: [6],
    isExtensible: true,
    isPrototype: true,
    functions: {
      scalar: "fillAt blitAt rotate indexOf fillRandom",
      text: "toString",
      unknown: "encrypt",
    },
    properties: { scalar: "length" },
  },
  text: {
    ids: [8],
    isExtensible: true,
    isPrototype: true,
    functions: { scalar: "charCodeAt indexOf", text: "charAt slice toLowerCase toUpperCase" },
    properties: { scalar: "length byteLength" },
  },
  /** A picture's `buffer` is treated as a field of its own. */
  image: {
    ids: [41],
    isExtensible: true,
    isPrototype: true,
    functions: {
      drawing: `set get fill fillRect fillCircle equals flipX flipY drawImage drawTransparentImage
        drawLine overlapsWith blit blitRow`,
      imageCopy: "clone transposed",
    },
    properties: { scalar: "width height bpp" },
  },
  error: {
    ids: [28, 30, 32, 34],
    isPrototype: true,
    functions: { newError: "constructor", reported: "print" },
    properties: { text: "name" },
  },
  function: {
    ids: [16],
    isPrototype: true,
    functions: { start: "start" },
    properties: { text: "name" },
  },

  // Each of these three stands for the prototype and for all that inherit from it.
  fiber: {
    ids: [12],
    isPrototype: true,
    functions: { resume: "resume", scalar: "terminate" },
    properties: { scalar: "id suspended" },
  },
  pin: {
    ids: [43],
    isExtensible: true,
    isPrototype: true,
    functions: { scalar: "setMode" },
    properties: { scalar: "mode capabilities value gpio", text: "label" },
  },
  /** Roles, packets and specifications. Any name at all may be a member of a service. */
  jacdac: {
    ids: [14, 20, 22, 23, 24, 25, 26, 37, 39],
    isExtensible: true,
    isPrototype: true,
    functions: {
      scalar: "sendCommand write assign __func__",
      jacdac: "lookup byCode encode notImplemented",
      data: "read decode",
    },
    properties: {
      scalar: `isBound code classIdentifier serviceIndex serviceCommand flags eventCode regCode
        isCommand isReport isEvent isAction isRegGet isRegSet`,
      text: "name type deviceIdentifier shortId",
      jacdac: "role spec parent response",
      payload: "payload",
    },
  },
}

/** These are done with their operands on returning, and leave them on the VM's stack till then. */
export const GUARDS_OPERANDS = new Set<Effect>([
  ...(["scalar", "text", "fiber", "drawing", "insert", "json", "buffer", "image"] as const),
  ...(["imageCopy", "argument", "printed", "reported", "keys", "values", "assign"] as const),
  ...(["push", "pushRange", "slice", "resume", "suspend"] as const),
  ...(["newObject", "newArray", "newError", "jacdac", "data"] as const),
])

/** These allocate little, whatever they are given. */
export const FRUGAL = new Set<Effect>([
  ...(["scalar", "fiber", "argument", "resume", "suspend", "newObject", "newError"] as const),
  // A packet holds 252 bytes at most, and a list of keys is half the size of its object.
  ...(["jacdac", "payload", "data", "transfer", "start", "keys"] as const),
])

const USES_THIS: Effect[] = [
  "unknown",
  "push",
  "pushRange",
  "slice",
  "start",
  "reported",
  "newObject",
  "newError",
]

/** Whether it matters to the analysis what a builtin is bound to. */
export function usesThis(effect: Effect): boolean {
  return USES_THIS.includes(effect)
}

/** The members that the runtime starts fibers on. */
export const HOOKS: [RuntimeName, string][] = [
  ["jacdac", "_onPacket"],
  ["ds", "_onServerPacket"],
  ["ds", "_socketOnEvent"],
]

/** The runtime's object that an expression names outright, if it is on the list. */
export function runtimeNameOf({ op, value, operands }: Node): RuntimeName | undefined {
  if (op === Op.Spec || op === Op.SpecPrototype) return "jacdac"
  if (op === Op.Field && value === "prototype") {
    const constructor = runtimeNameOf(operands[0])
    return constructor && RUNTIME[constructor].instances
  }
  const names = op === Op.BuiltinObject ? (Object.keys(RUNTIME) as RuntimeName[]) : []
  return names.find((name) => RUNTIME[name].ids.includes(value as number))
}

/** Each name in a list of functions or properties, with the heading that it is under. */
export function listed<Heading extends string>(
  lists: Partial<Record<Heading, string>> = {},
): [name: string, heading: Heading][] {
  return (Object.entries(lists) as [Heading, string][]).flatMap(([heading, names]) =>
    names.split(/\s+/).map((name): [string, Heading] => [name, heading]),
  )
}
