// What the player must not miss. Each topic has a line of its own at the top of the window.
import { byId, element } from "./elements"

interface NoticeOptions {
  isWarning?: boolean
  /** For a state that is told again and again: once closed, it stays so until its words change. */
  isStanding?: boolean
  action?: [label: string, run: () => void]
}

const notices = new Map<string, { message: string; line: HTMLElement }>()

export function showNotice(topic: string, message: string, options: NoticeOptions = {}): void {
  if (options.isStanding && notices.get(topic)?.message === message) return
  clearNotice(topic)
  const line = element("p", { className: options.isWarning ? "warning" : "" })
  line.setAttribute("role", options.isWarning ? "alert" : "status")
  line.append(element("span", { textContent: message }))
  const [label, run] = options.action ?? []
  if (run) line.append(element("button", { textContent: label, onclick: run }))
  const close = element("button", { textContent: "×", onclick: () => line.remove() })
  close.setAttribute("aria-label", "Close this notice")
  line.append(close)
  byId("notices").append(line)
  notices.set(topic, { message, line })
}

export function clearNotice(topic: string): void {
  notices.get(topic)?.line.remove()
  notices.delete(topic)
}

/** For screen readers. Each line is an element, so that only those that change are read out. */
export function announce(spoken: string): void {
  const region = byId("spoken")
  const lines = spoken.split("\n").map((line) => `${line}\n`)
  while (region.children.length > lines.length) region.lastElementChild!.remove()
  lines.forEach((line, index) => {
    const child = region.children[index] ?? region.appendChild(element("div"))
    if (child.textContent !== line) child.textContent = line
  })
}
