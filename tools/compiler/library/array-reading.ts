// The members of an array that leave it as it is. A callback may shorten it, so loops check twice.
import { endOf, entryOf, positionOf, wholeOf } from "./indexes"
import { Array_join } from "./string"

type Visit<T, Result = unknown> = (value: T, index: number, array: T[]) => Result
type Add<T> = (sum: T, value: T, index: number, array: T[]) => T

export function Array_at<T>(self: T[], index: number): T | undefined {
  return self[entryOf(index, self.length)]
}

export function Array_slice<T>(self: T[], start?: number, end?: number): T[] {
  return self.slice(positionOf(start, self.length), endOf(end, self.length))
}

export function Array_concat(self: unknown[], ...items: unknown[]): unknown[] {
  const all = self.slice()
  all.pushRange(Array_flat(items))
  return all
}

export function Array_with<T>(self: T[], index: number, value: T): T[] {
  const at = entryOf(index, self.length)
  if (at < 0) throw new RangeError(`Invalid index: ${index}`)
  const copy = self.slice()
  copy[at] = value
  return copy
}

export function Array_indexOf<T>(self: T[], wanted: T, from?: number): number {
  const length = self.length
  for (let at = from === undefined ? 0 : positionOf(from, length); at < length; at++)
    if (self[at] === wanted) return at
  return -1
}

export function Array_lastIndexOf(self: unknown[], wanted: unknown, ...from: number[]): number {
  const start = from.length > 0 ? wholeOf(from[0]) : -1
  for (let at = start < 0 ? self.length + start : Math.min(start, self.length - 1); at >= 0; at--)
    if (self[at] === wanted) return at
  return -1
}

export function Array_includes<T>(self: T[], wanted: T, from?: number): boolean {
  if (wanted === wanted) return Array_indexOf(self, wanted, from) >= 0
  for (let at = positionOf(from, self.length); at < self.length; at++)
    if (self[at] !== self[at]) return true
  return false
}

export function Array_forEach<T>(self: T[], visit: Visit<T, void>): void {
  const length = self.length
  for (let at = 0; at < length && at < self.length; at++) visit(self[at], at, self)
}

export function Array_map<T, U>(self: T[], change: Visit<T, U>): U[] {
  const length = self.length
  const changed = new Array<U>(length)
  for (let at = 0; at < length && at < self.length; at++) changed[at] = change(self[at], at, self)
  return changed
}

export function Array_filter<T>(self: T[], isKept: Visit<T>): T[] {
  const length = self.length
  const kept: T[] = []
  for (let at = 0; at < length && at < self.length; at++) {
    const value = self[at]
    if (isKept(value, at, self)) kept.push(value)
  }
  return kept
}

export function Array_some<T>(self: T[], test: Visit<T>): boolean {
  const length = self.length
  for (let at = 0; at < length && at < self.length; at++) if (test(self[at], at, self)) return true
  return false
}

export function Array_every<T>(self: T[], test: Visit<T>): boolean {
  const length = self.length
  for (let at = 0; at < length && at < self.length; at++)
    if (!test(self[at], at, self)) return false
  return true
}

export function Array_find<T>(self: T[], test: Visit<T>): T | undefined {
  const length = self.length
  for (let at = 0; at < length; at++) {
    const value = self[at]
    if (test(value, at, self)) return value
  }
  return undefined
}

export function Array_findIndex<T>(self: T[], test: Visit<T>): number {
  const length = self.length
  for (let at = 0; at < length; at++) if (test(self[at], at, self)) return at
  return -1
}

export function Array_findLast<T>(self: T[], test: Visit<T>): T | undefined {
  for (let at = self.length - 1; at >= 0; at--) {
    const value = self[at]
    if (test(value, at, self)) return value
  }
  return undefined
}

export function Array_findLastIndex<T>(self: T[], test: Visit<T>): number {
  for (let at = self.length - 1; at >= 0; at--) if (test(self[at], at, self)) return at
  return -1
}

export function Array_reduce<T>(self: T[], add: Add<T>, ...first: T[]): T {
  const length = self.length
  let sum = firstSum(self, first, 0)
  for (let at = first.length > 0 ? 0 : 1; at < length && at < self.length; at++)
    sum = add(sum, self[at], at, self)
  return sum
}

export function Array_reduceRight<T>(self: T[], add: Add<T>, ...first: T[]): T {
  let sum = firstSum(self, first, self.length - 1)
  for (let at = self.length - (first.length > 0 ? 1 : 2); at >= 0; at--)
    if (at < self.length) sum = add(sum, self[at], at, self)
  return sum
}

function firstSum<T>(self: T[], first: T[], otherwiseAt: number): T {
  if (first.length > 0) return first[0]
  if (self.length === 0) throw new TypeError("Reduce of empty array with no initial value")
  return self[otherwiseAt]
}

export function Array_flat(self: unknown[], depth: number = 1): unknown[] {
  const flat: unknown[] = []
  for (const item of self) {
    if (!(depth >= 1) || !Array.isArray(item)) flat.push(item)
    else flat.pushRange(depth < 2 ? item : Array_flat(item, depth - 1))
  }
  return flat
}

export function Array_flatMap<T>(self: T[], change: Visit<T>): unknown[] {
  const length = self.length
  const parts: unknown[] = []
  for (let at = 0; at < length && at < self.length; at++) parts.push(change(self[at], at, self))
  return Array_flat(parts)
}

export function Array_toString(self: unknown[]): string {
  return Array_join(self)
}

export function ArrayConstructor_from<T>(items: T[], change?: (value: T, at: number) => T): T[] {
  const list = listOf(items)
  if (change) for (let at = 0; at < list.length; at++) list[at] = change(list[at], at)
  return list
}

export function ArrayConstructor_of<T>(...items: T[]): T[] {
  return items
}

/** A new array, from a string, a Buffer or anything else with a length. `...` uses it too. */
export function listOf<T>(items: T[]): T[] {
  const length = Math.max(0, wholeOf(items.length))
  const list = new Array<T>(length)
  for (let at = 0; at < length; at++) list[at] = items[at]
  return list
}
