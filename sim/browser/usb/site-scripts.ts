// A page's files that are fetched only when they are needed. They are scripts, so that a site
// that is opened from disk can load them too. Each leaves its value in a global of its own name.
import { element } from "../elements"

export const USB_SCRIPT = "over-usb.js"

export function programScriptOf(boardId: string): string {
  return `ouroboros-${boardId}.js`
}

const loading = new Map<string, Promise<unknown>>()

export async function loadScript<Value>(name: string): Promise<Value> {
  const loaded = globalThis as unknown as Record<string, Value>
  if (!loaded[name] && !loading.has(name)) {
    const request = new Promise((settle) =>
      document.head.append(element("script", { src: name, onload: settle, onerror: settle })),
    )
    loading.set(name, request)
  }
  await loading.get(name)
  loading.delete(name)
  if (!loaded[name]) throw new Error(`${name} could not be loaded from this site`)
  return loaded[name]
}
