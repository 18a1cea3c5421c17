import { Array_map } from "./array-reading"

type Fields = Record<string, unknown>

/** Node lists the keys that are indexes first, in their order. The VM knows no keys of an array. */
export function ObjectConstructor_keys(object: Fields): string[] {
  const indexes: string[] = []
  if (typeof object === "string" || Array.isArray(object)) {
    for (let at = 0; at < (object as unknown[]).length; at++) indexes.push("" + at)
    return indexes
  }
  const names: string[] = []
  for (const key of Object.keys(object) ?? []) {
    const index = parseInt(key)
    if (index >= 0 && "" + index === key) {
      let at = indexes.length
      while (at > 0 && parseInt(indexes[at - 1]) > index) at--
      indexes.insert(at, 1)
      indexes[at] = key
    } else names.push(key)
  }
  indexes.pushRange(names)
  return indexes
}

/** For `for...in`. */
export function keysToVisit(object: Fields): string[] {
  return object === undefined || object === null ? [] : ObjectConstructor_keys(object)
}

export function hasKey(object: Fields, key: string): boolean {
  if (typeof object === "string" || Array.isArray(object))
    return parseInt(key) < (object as unknown[]).length
  for (const each of Object.keys(object)) if (each === key) return true
  return false
}

export function ObjectConstructor_values(object: Fields): unknown[] {
  const isList = typeof object === "string" || Array.isArray(object)
  return Array_map(ObjectConstructor_keys(object), (key, at) => object[isList ? at : key])
}

export function ObjectConstructor_entries(object: Fields): unknown[][] {
  const values = ObjectConstructor_values(object)
  return Array_map(ObjectConstructor_keys(object), (key, at) => [key, values[at]])
}

export function ObjectConstructor_fromEntries(entries: [string, unknown][]): Fields {
  const object: Fields = {}
  for (const entry of entries) object[entry[0]] = entry[1]
  return object
}

export function ObjectConstructor_assign(target: Fields, ...sources: Fields[]): Fields {
  for (const source of sources) Object.assign(target, source)
  return target
}
