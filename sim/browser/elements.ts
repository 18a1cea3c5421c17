export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type
}

export function showStatus(text: string): void {
  byId("status").textContent = text
}

/** Covers the screen with a message. */
export function showFault(text: string): void {
  byId("fault").textContent = text
  byId("fault").hidden = false
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
