import type { SavePlace } from "../vm/save-keeper"

/** The first release kept every page's saves here. A page that has none of its own starts from them. */
const SHARED_KEY = "ouroboros-flash"

/** A browser gives all pages of one host, and often all files, one storage. So keys name the page. */
export function keyOfThisPage(name: string): string {
  return `${name}:${location.pathname.replace(/\/index\.html$/, "/")}`
}

export function pageSaves(): SavePlace {
  const key = keyOfThisPage(SHARED_KEY)
  return {
    name: "the browser's storage",
    read: () => readStored(key) ?? readStored(SHARED_KEY),
    write: (text) => store(key, text),
    setAside: (text) => {
      for (let number = 1; ; number++) {
        const copyKey = `${key}:damaged-${number}`
        if (readStored(copyKey) === undefined) store(copyKey, text)
        if (readStored(copyKey) === text) return `under the key ${copyKey}`
      }
    },
  }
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
