import { orElse } from "../../tools/or-else"

/** A browser gives all pages of one host, and often all files, one storage. So keys name the page. */
export function keyOfThisPage(name: string): string {
  return `${name}:${location.pathname.replace(/\/index\.html$/, "/")}`
}

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined
  } catch {
    throw new Error("the browser allows this page no storage")
  }
}

export function store(key: string, text: string): void {
  try {
    localStorage.setItem(key, text)
  } catch {
    throw new Error("the browser's storage is full")
  }
}

/** Under the first numbered key that is free, or has this text already. */
export function keepCopy(key: string, text: string): void {
  for (let number = 1; ; number++) {
    const copyKey = `${key}-${number}`
    if (readStored(copyKey) === undefined) store(copyKey, text)
    if (readStored(copyKey) === text) return
  }
}

/** The numbers that follow `prefix` in the keys that are stored, from the lowest. */
export function numbersStored(prefix: string): number[] {
  return orElse(() => Object.keys(localStorage), [])
    .flatMap((key) => (key.startsWith(prefix) && Number(key.slice(prefix.length))) || [])
    .sort((one, other) => one - other)
}
