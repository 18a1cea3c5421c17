// The editor's place in the page: its address, its shelf, its files and links, and Play.
import type { Font } from "../../../tools/assets/font"
import { repairAccents } from "../../../tools/text-encoding"
import { byId, download, onClick, onFileChosen } from "../elements"
import { showNotice } from "../notices"
import { ask } from "../question"
import { type Router, VIEW_NOTICE } from "../router"
import { runJob, showProgress } from "../usb/run-job"
import { hasWebSerial } from "../usb/web-serial"
import { BLANK_DRAFT, codeOf, type Draft, draftOf, fileNameOf, nameOf, textOf } from "./draft"
import { Editor } from "./editor"
import { FIRST_ID, type Shelf, type ShelfEntry } from "./shelf"
import { ShelfView } from "./shelf-view"
import { prepareTrials, tryOut } from "./trial"

export class EditorView {
  private readonly editor: Editor
  private readonly shelfView: ShelfView
  /** The maze that is being drawn on. */
  private id: number = FIRST_ID

  constructor(
    private readonly router: Router,
    private readonly shelf: Shelf,
    font: Font,
  ) {
    this.editor = new Editor(font, (draft) => this.onEdit(draft))
    this.shelfView = new ShelfView({
      open: (id) => this.goTo(id),
      remove: (entry) => void this.remove(entry),
    })
    onClick("play-maze", () => tryOut(router, this.editor.draft))
    onClick("new-maze", () => this.goTo(shelf.add(BLANK_DRAFT)))
    onClick("download-maze", () =>
      download(fileNameOf(this.editor.draft), textOf(this.editor.draft)),
    )
    onClick("share-maze", () => void this.share())
    onFileChosen(
      "open-maze",
      (name, text) => this.openFile(name, text),
      (cause) =>
        showNotice(VIEW_NOTICE, `That file was not opened. ${cause}.`, { isWarning: true }),
    )
    // An idle tab must never write an old drawing over a newer.
    shelf.watch(() => document.body.dataset.view === "editor" && this.open(this.id))
    router.add("editor", (id) => {
      this.editor.paintPens()
      this.shelfView.forgetPictures()
      this.open(Number(id))
      router.show("editor", undefined, "Maze editor")
      byId("maze").focus({ preventScroll: true })
      prepareTrials()
    })
  }

  offerToSend(): void {
    byId("send-maze").hidden = !hasWebSerial
    onClick("send-maze", () => {
      const { maze } = this.editor.verdict
      void runJob((jobs, port) => jobs.update(port, { maze, onProgress: showProgress }))
    })
  }

  private goTo(id: number): void {
    this.router.replace(`#editor=${id}`)
  }

  /** If that one has gone, the last that was edited, or else the first. */
  private open(wantedId: number): void {
    const { shelf } = this
    const found = [wantedId, shelf.lastEditedId(), FIRST_ID].find((id) => shelf.entry(id)?.draft)
    // A damaged maze is never drawn over.
    this.id = found ?? (shelf.entry(FIRST_ID) ? shelf.add(BLANK_DRAFT) : FIRST_ID)
    this.editor.open(this.id, shelf.entry(this.id)?.draft ?? BLANK_DRAFT)
    this.showShelf()
  }

  private openFile(name: string, text: string): void {
    const draft = draftOf(
      name,
      repairAccents(text, () => {}),
    )
    this.goTo(this.shelf.add({ ...draft, name: draft.name || name.replace(/\.txt$/i, "") }))
  }

  private async remove({ id, draft }: ShelfEntry): Promise<void> {
    const name = draft ? `“${nameOf(draft)}”` : "the damaged maze"
    const lines = ["It leaves this browser for good. A file or a link that you made of it stays."]
    if (!(await ask(`Remove ${name}?`, lines, "Remove"))) return
    this.shelf.remove(id)
    this.editor.forget(id)
    if (id === this.id) this.router.replace("#editor")
    else this.showShelf()
  }

  private onEdit(draft: Draft): void {
    this.shelf.edit(this.id, draft)
    this.showShelf()
  }

  private showShelf(): void {
    const entries = this.shelf.entries()
    byId("link-box").hidden = true
    byId("shelf-empty").hidden = entries.length > 0
    this.shelfView.show(entries, this.id)
  }

  private async share(): Promise<void> {
    const field = byId<HTMLInputElement>("link")
    field.value = new URL(`#maze=${codeOf(this.editor.draft)}`, location.href).href
    byId("link-box").hidden = false
    field.select()
    const isPublic = !/^(file:|http:\/\/(127\.0\.0\.1|localhost)[:/])/.test(location.href)
    const reach = isPublic ? "" : " This page is on your computer, so it opens only here."
    byId("link-note").textContent = `Copy this link.${reach}`
    await navigator.clipboard?.writeText(field.value).then(
      () => (byId("link-note").textContent = `The link is copied.${reach}`),
      () => {},
    )
  }
}
