// All that a page does with mazes: the editor and its shelf, a friend's link, and a trial of either.
import type { Font } from "../../../tools/assets/font"
import type { EditorData } from "../../publish/page-html"
import type { SharedSaves } from "../../vm/shared-saves"
import type { VmLoader } from "../../vm/vm-host"
import type { Router } from "../router"
import { EditorView } from "./editor-view"
import { connectLinkView } from "./link-view"
import { Shelf } from "./shelf"
import { connectTrials } from "./trial"

export interface MazeParts {
  load: VmLoader
  saves: SharedSaves
  editor: EditorData
  /** Only a site has the consoles' programs. */
  isSite: boolean
}

export function connectMazes(router: Router, { load, saves, editor, isSite }: MazeParts): void {
  const font: Font = new Map(editor.font)
  const shelf = new Shelf()
  const editorView = new EditorView(router, shelf, font)
  if (isSite) editorView.offerToSend()
  connectLinkView(router, shelf, font)
  connectTrials(router, { load, saves, font })
}
