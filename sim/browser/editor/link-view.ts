// What a friend's link opens: the maze's name, its picture and Play. Nothing here draws on it.
import type { Font } from "../../../tools/assets/font"
import { orElse } from "../../../tools/or-else"
import { byId } from "../elements"
import { showNotice } from "../notices"
import { type Router, VIEW_NOTICE } from "../router"
import { draftOfCode, judge, nameOf } from "./draft"
import { paintMaze } from "./maze-picture"
import type { Shelf } from "./shelf"
import { prepareTrials, tryOut } from "./trial"
import { wordsOf } from "./verdict-words"

export function connectLinkView(router: Router, shelf: Shelf, font: Font): void {
  router.add("maze", (code) => {
    const draft = orElse(() => draftOfCode(code), undefined)
    if (!draft) {
      router.show("game", router.game)
      const message = "That link holds no whole maze. It may have been cut short."
      return showNotice(VIEW_NOTICE, message, { isWarning: true })
    }
    const verdict = judge(draft, font)
    const { maze } = verdict
    byId("link-name").textContent = nameOf(draft)
    byId("link-facts").textContent = maze
      ? `Eat ${maze.apples} apple${maze.apples === 1 ? "" : "s"}. Par: ${maze.par} moves.`
      : `It cannot be played as it is. ${wordsOf(draft, verdict)}`
    paintMaze(byId("link-picture"), draft, { showsCoil: true })
    byId<HTMLAnchorElement>("edit-link").href = `#editor=${shelf.add(draft)}`
    byId("link-shelved").hidden = !shelf.isKept
    const play = byId<HTMLButtonElement>("play-link")
    play.disabled = !maze
    play.onclick = () => tryOut(router, draft)
    router.show("maze", undefined, nameOf(draft))
    play.focus({ preventScroll: true })
    prepareTrials()
  })
}
