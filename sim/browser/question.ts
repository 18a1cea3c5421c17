import { byId, element } from "./elements"

/** Asks before something is replaced or removed. Enter, Esc and the first button all say no. */
export function ask(heading: string, lines: string[], yesLabel: string): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("question")
  byId("question-heading").textContent = heading
  byId("question-lines").replaceChildren(
    ...lines.map((line) => element("p", { textContent: line })),
  )
  byId("question-yes").textContent = yesLabel
  dialog.returnValue = ""
  dialog.showModal()
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")))
}
