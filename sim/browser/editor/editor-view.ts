// The editor's place in the page: its address, its stored draft, its files and links, and Play.
import type { Font } from "../../../tools/assets/font"
import { messageOf } from "../../../tools/input-error"
import { repairAccents } from "../../../tools/text-encoding"
import type { EditorData } from "../../publish/page-html"
import type { ConsoleParts, DesktopConsole } from "../../vm/desktop-console"
import type { SharedSaves } from "../../vm/shared-saves"
import { byId, download, onClick, onFileChosen } from "../elements"
import { clearNotice, showNotice } from "../notices"
import type { PageConsole } from "../page-console"
import { keyOfThisPage, readStored, store } from "../page-storage"
import { runJob, showProgress } from "../usb/run-job"
import { hasWebSerial } from "../usb/web-serial"
import { BLANK_DRAFT, codeOf, type Draft, draftOf, draftOfCode, fileNameOf, textOf } from "./draft"
import { Editor } from "./editor"
import { startTrial } from "./trial"

const EDITOR_FRAGMENT = "#editor"
const LINK_FRAGMENT = "#maze="
const DRAFT_KEY = "ouroboros-draft"

export class EditorView {
  private readonly editor: Editor

  constructor(
    private readonly page: PageConsole,
    private readonly game: DesktopConsole,
    private readonly parts: ConsoleParts & { saves: SharedSaves },
    private readonly data: EditorData,
  ) {
    const font: Font = new Map(data.font)
    this.editor = new Editor(storedDraft(), font, (draft) => this.onEdit(draft))
    byId("open-editor").hidden = false
    onClick("play-maze", () => void this.play())
    onClick("leave-trial", () => this.show("editor", undefined))
    onClick("new-maze", () => this.editor.edit(BLANK_DRAFT))
    onClick("download-maze", () =>
      download(fileNameOf(this.editor.draft), textOf(this.editor.draft)),
    )
    onClick("share-maze", () => void this.share())
    onFileChosen(
      "open-maze",
      (name, text) => this.openFile(name, text),
      (message) => warn(`That file was not opened. ${message}.`),
    )
    addEventListener("hashchange", () => this.followAddress())
    // One draft for all tabs, so that an idle one never writes an old drawing over a newer.
    addEventListener("storage", ({ key }) => {
      if (key === keyOfThisPage(DRAFT_KEY) && !isLink()) this.editor.open(storedDraft())
    })
    this.followAddress()
  }

  /** Only a site has the consoles' programs. */
  offerToSend(): void {
    byId("send-maze").hidden = !hasWebSerial
    onClick("send-maze", () => {
      const { maze } = this.editor.verdict
      void runJob((jobs, port) => jobs.update(port, { maze, onProgress: showProgress }))
    })
  }

  private followAddress(): void {
    if (isLink()) this.openLink(location.hash.slice(LINK_FRAGMENT.length))
    if (isLink() || location.hash === EDITOR_FRAGMENT) this.show("editor", undefined)
    else this.show("game", this.game)
  }

  private show(view: "game" | "editor" | "trial", game: DesktopConsole | undefined): void {
    document.body.dataset.view = view
    this.page.plugIn(game)
    if (view === "editor") byId("maze").focus({ preventScroll: true })
    else this.page.screen.fit()
    scrollTo(0, 0)
  }

  private async play(): Promise<void> {
    const { parts, data, editor } = this
    const trial = await startTrial(
      editor.verdict.maze!,
      parts,
      data.levelsBuffer,
      parts.saves.settings,
    )
    this.show("trial", trial)
  }

  private openFile(name: string, text: string): void {
    const draft = draftOf(
      name,
      repairAccents(text, () => {}),
    )
    this.editor.edit({ ...draft, name: draft.name || name.replace(/\.txt$/i, "") })
  }

  private openLink(code: string): void {
    try {
      this.editor.open(draftOfCode(code))
    } catch {
      warn("That link holds no whole maze. It may have been cut short.")
    }
  }

  private onEdit(draft: Draft): void {
    byId("link-box").hidden = true
    // A reload must now bring back the draft, and no longer the link's level.
    if (isLink()) history.replaceState(null, "", EDITOR_FRAGMENT)
    try {
      store(keyOfThisPage(DRAFT_KEY), textOf(draft))
      clearNotice("editor")
    } catch (error) {
      warn(`The draft is not being kept, as ${messageOf(error)}. Download it before you leave.`)
    }
  }

  private async share(): Promise<void> {
    const field = byId<HTMLInputElement>("link")
    field.value = new URL(LINK_FRAGMENT + codeOf(this.editor.draft), location.href).href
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

function isLink(): boolean {
  return location.hash.startsWith(LINK_FRAGMENT)
}

function warn(message: string): void {
  showNotice("editor", message, { isWarning: true })
}

function storedDraft(): Draft {
  let text: string | undefined
  try {
    text = readStored(keyOfThisPage(DRAFT_KEY))
    return text === undefined ? BLANK_DRAFT : draftOf("the stored draft", text)
  } catch (error) {
    // Without storage there is no draft to lose, and the first edit says so.
    if (text === undefined) return BLANK_DRAFT
    const action: [string, () => void] = ["Download", () => download("damaged-draft.txt", text!)]
    showNotice("draft", `Your maze is damaged: ${messageOf(error)}.`, { isWarning: true, action })
    return BLANK_DRAFT
  }
}
