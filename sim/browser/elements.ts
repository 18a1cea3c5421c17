import { messageOf } from "../../tools/input-error"
import { decodeText } from "../../tools/text-encoding"

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties)
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action)
}

/** A passing remark, which fades. What must be read is a notice instead. */
export function showStatus(text: string): void {
  byId("status").replaceChildren(text && element("span", { textContent: text }))
}

/** Covers the screen with a message, or with none, uncovers it. */
export function showFault(text: string): void {
  if (byId("fault").textContent !== text) byId("fault").textContent = text
  byId("fault").hidden = !text
}

export function download(name: string, content: Blob | string): void {
  const blob = typeof content === "string" ? new Blob([content], { type: "text/plain" }) : content
  const link = element("a", { download: name, href: URL.createObjectURL(blob) })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

const MEGABYTE = 1024 * 1024

/** Makes a button open a text file. `take` throws to refuse it, and `refuse` is then told why. */
export function onFileChosen(
  buttonId: string,
  take: (name: string, text: string) => void | Promise<void>,
  refuse: (message: string) => void,
  { accept = ".txt,text/plain", maxBytes = MEGABYTE } = {},
): void {
  const input = element("input", { type: "file", accept, hidden: true })
  byId(buttonId).after(input)
  onClick(buttonId, () => input.click())
  input.addEventListener("change", async () => {
    const file = input.files?.[0]
    if (!file) return
    // Or choosing the same file again would be no change.
    input.value = ""
    try {
      if (file.size > maxBytes)
        throw new Error(`${file.name}: the limit is ${maxBytes / MEGABYTE} MB`)
      await take(file.name, decodeText(new Uint8Array(await file.arrayBuffer())))
    } catch (error) {
      refuse(messageOf(error))
    }
  })
}
