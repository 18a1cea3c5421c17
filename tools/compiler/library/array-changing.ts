// The members of an array that change it, and their copying twins.
import { clampIndex, endOf, positionOf } from "./indexes"
import { global_String, order } from "./string"

type Compare<T> = (a: T, b: T) => number

/**
 * The VM leaves what it removes beyond the array's end, where a later store would revive it after
 * its memory was freed. Growing the array wipes those slots, so it is grown and cut again.
 */
function remove(self: unknown[], at: number, count: number): void {
  self.insert(at, -count)
  const length = self.length
  self.insert(length, count)
  self.insert(length, -count)
}

/** `list.length = length`. The list may turn out to be any other object, if its type is `any`. */
export function setLength(self: unknown[], length: number): void {
  if (!Array.isArray(self)) Object.assign(self, { length })
  else if ((length | 0) !== length || length < 0) throw new RangeError("Invalid array length")
  else if (length < self.length) remove(self, length, self.length - length)
  else self.insert(self.length, length - self.length)
}

export function Array_pop<T>(self: T[]): T | undefined {
  const last = self.length - 1
  if (last < 0) return undefined
  const value = self[last]
  self[last] = undefined
  self.insert(last, -1)
  return value
}

export function Array_shift<T>(self: T[]): T | undefined {
  const value = self[0]
  if (self.length > 0) remove(self, 0, 1)
  return value
}

/** Only for `push(...items)`. Any other is the VM's own. */
export function Array_push<T>(self: T[], ...items: T[]): number {
  return self.pushRange(items)
}

export function Array_unshift<T>(self: T[], ...items: T[]): number {
  insertAll(self, 0, items)
  return self.length
}

/** Puts the receiver before the arguments of a call with `...`. */
export function prepend<T>(self: T[], item: T): T[] {
  self.insert(0, 1)
  self[0] = item
  return self
}

/** The count comes with the items, since leaving it out is not the same as undefined. */
export function Array_splice(self: unknown[], start: number, ...rest: unknown[]): unknown[] {
  const at = positionOf(start, self.length)
  const after = self.length - at
  const count = rest.length > 0 ? clampIndex(rest[0] as number, after) : after
  const removed = self.slice(at, at + count)
  remove(self, at, count)
  if (rest.length > 1) insertAll(self, at, rest.slice(1))
  return removed
}

function insertAll<T>(self: T[], start: number, items: T[]): void {
  self.insert(start, items.length)
  for (let at = 0; at < items.length; at++) self[start + at] = items[at]
}

export function Array_fill<T>(self: T[], value: T, start?: number, end?: number): T[] {
  const stop = endOf(end, self.length)
  for (let at = positionOf(start, self.length); at < stop; at++) self[at] = value
  return self
}

export function Array_reverse<T>(self: T[]): T[] {
  for (let low = 0, high = self.length - 1; low < high; low++, high--) {
    const value = self[low]
    self[low] = self[high]
    self[high] = value
  }
  return self
}

export function Array_toReversed<T>(self: T[]): T[] {
  return Array_reverse(self.slice())
}

export function Array_sort<T>(self: T[], compare?: Compare<T>): T[] {
  const sorted = Array_toSorted(self, compare)
  for (let at = 0; at < sorted.length; at++) self[at] = sorted[at]
  return self
}

/** A stable binary insertion sort: calls are what is dear, and the VM moves the entries itself. */
export function Array_toSorted<T>(self: T[], compare: Compare<T> = compareAsText): T[] {
  const sorted: T[] = []
  for (const value of self) {
    if (value === undefined) continue
    let low = 0
    let high = sorted.length
    while (low < high) {
      const middle = (low + high) >> 1
      if (compare(value, sorted[middle]) < 0) high = middle
      else low = middle + 1
    }
    sorted.insert(low, 1)
    sorted[low] = value
  }
  // Those that were undefined go last.
  sorted.insert(sorted.length, self.length - sorted.length)
  return sorted
}

function compareAsText(a: unknown, b: unknown): number {
  return order(global_String(a), global_String(b))
}
