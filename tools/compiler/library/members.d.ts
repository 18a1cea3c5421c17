// What a user's game has beyond DeviceScript's own library. The other files here implement it.
/* eslint-disable @typescript-eslint/no-explicit-any, no-var */

interface Array<T> {
  concat(...items: (T | T[])[]): T[]
  fill(value: T, start?: number, end?: number): this
  filter<S extends T>(isKept: (value: T, index: number, array: T[]) => value is S): S[]
  flat(depth?: 1): (T extends (infer Inner)[] ? Inner : T)[]
  flat(depth: number): any[]
  flatMap<U>(change: (value: T, index: number, array: T[]) => U | U[]): U[]
  reduceRight(add: (sum: T, value: T, index: number, array: T[]) => T): T
  reduceRight<U>(add: (sum: U, value: T, index: number, array: T[]) => U, first: U): U
  reverse(): T[]
  splice(start: number, count?: number, ...items: T[]): T[]
  toReversed(): T[]
  toSorted(compare?: (a: T, b: T) => number): T[]
  toString(): string
}

interface ArrayConstructor {
  from(text: string): string[]
  from<U>(text: string, change: (value: string, index: number) => U): U[]
  from<T>(items: { length: number; [index: number]: T }): T[]
  from<T, U>(
    items: { length: number; [index: number]: T },
    change: (value: T, index: number) => U,
  ): U[]
  of<T>(...items: T[]): T[]
}

interface String {
  at(index: number): string | undefined
  concat(...texts: string[]): string
  padEnd(length: number, filler?: string): string
  padStart(length: number, filler?: string): string
  repeat(count: number): string
  replace(search: string, replacement: string): string
  replaceAll(search: string, replacement: string): string
  substring(start: number, end?: number): string
  toString(): string
  trimEnd(): string
  trimStart(): string
}

interface StringConstructor {
  (value: unknown): string
}

interface Number {
  toFixed(decimals?: number): string
  toString(radix?: number): string
}

interface NumberConstructor {
  (value: unknown): number
  readonly EPSILON: number
  readonly MAX_SAFE_INTEGER: number
  readonly MAX_VALUE: number
  readonly MIN_SAFE_INTEGER: number
  readonly NEGATIVE_INFINITY: number
  readonly POSITIVE_INFINITY: number
  isFinite(value: unknown): boolean
  isInteger(value: unknown): boolean
  isNaN(value: unknown): boolean
}

interface BooleanConstructor {
  (value: unknown): boolean
}

declare var Number: NumberConstructor
declare var Boolean: BooleanConstructor
declare function isFinite(value: number): boolean

interface Math {
  acos(x: number): number
  asin(x: number): number
  atan(x: number): number
  atan2(y: number, x: number): number
  clz32(x: number): number
  cos(x: number): number
  hypot(...values: number[]): number
  sin(x: number): number
  tan(x: number): number
  trunc(x: number): number
}

interface ObjectConstructor {
  assign<T extends object, U, V>(target: T, first: U, second: V): T & U & V
  assign(target: object, ...sources: any[]): any
  entries<T>(object: { [key: string]: T } | T[]): [string, T][]
  entries(object: object): [string, any][]
  fromEntries<T>(entries: [string | number, T][]): { [key: string]: T }
  fromEntries(entries: any[][]): any
}

// In a module, as DeviceScript's is, since the compiler knows a name by its first declaration.
declare module "ouroboros-snake/library" {
  global {
    function parseInt(text: string, radix?: number): number
  }
}
