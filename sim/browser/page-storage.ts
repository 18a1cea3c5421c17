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
