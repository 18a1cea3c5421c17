import { byId, download, element } from "../elements"
import { nameOf } from "./draft"
import { paintMaze } from "./maze-picture"
import type { ShelfEntry } from "./shelf"

export interface ShelfActions {
  open(id: number): void
  remove(entry: ShelfEntry): void
}

/** A card for each maze on the shelf. */
export class ShelfView {
  /** By id and text, so that a stroke redraws one card. */
  private cards = new Map<string, HTMLElement>()

  constructor(private readonly actions: ShelfActions) {}

  show(entries: ShelfEntry[], openId: number): void {
    this.cards = new Map(
      entries.map((entry) => {
        const key = `${entry.id} ${entry.text}`
        const card = this.cards.get(key) ?? this.cardOf(entry)
        card.ariaCurrent = String(entry.id === openId)
        return [key, card]
      }),
    )
    byId("shelf").replaceChildren(...this.cards.values())
  }

  forgetPictures(): void {
    this.cards.clear()
  }

  private cardOf(entry: ShelfEntry): HTMLElement {
    const { id, text, draft, damage } = entry
    const name = draft ? nameOf(draft) : "Damaged maze"
    const face = element("button", { className: "face" })
    if (draft) {
      paintMaze(face.appendChild(element("canvas")), draft, { showsCoil: true })
      face.onclick = () => this.actions.open(id)
    } else {
      face.append(element("small", { textContent: `${damage}. Press to download its text.` }))
      face.onclick = () => download("damaged-maze.txt", text)
    }
    face.append(element("bdi", { textContent: name }))
    const remove = element("button", { className: "remove", textContent: "×", title: "Remove" })
    remove.ariaLabel = `Remove ${name}`
    remove.onclick = () => this.actions.remove(entry)
    const card = element("li")
    card.append(face, remove)
    return card
  }
}
