// What the castle says to the hero, and what the hero says back.
import { playCard } from "../../engine/card-scene"
import { Keyboard } from "../../engine/keyboard"
import type { Action } from "../../engine/menu"
import { type Passage, passageOf } from "../../engine/passage"
import { Reader } from "../../engine/reader"
import type { Stage } from "../../engine/stage"
import { minutesAndSeconds } from "../../engine/text"
import { Tune } from "../../generated/castle-assets"
import { ESCAPED, Escaped } from "../../generated/castle-cards"
import { Glyph } from "../../generated/font"
import type { Attempt } from "../attempt"
import { MAX_TEXT_LENGTH } from "../castle"
import type { Escape } from "../escape"
import { Inventory } from "./inventory"

/** What these screens need of the walk that they interrupt. */
export interface Walk {
  stage: Stage
  escape: Escape
  resume: Action
  attempt: Attempt
  /** Comes back, to see the door ahead swing open. */
  openDoor(): void
}

export function welcome(walk: Walk): void {
  const text = `Find the way out.\nDoors ask riddles.\nScrolls hold clues.\n${Glyph.ButtonB} shows your clues\n${Glyph.ButtonA} map and menu`
  tell(walk, "Locked in!", passageOf(text), `${Glyph.ButtonA} start`)
}

export function announceClue(walk: Walk): void {
  const escape = walk.escape
  walk.stage.jukebox.play(Tune.Clue)
  tell(walk, "A clue!", escape.clue(escape.foundCount - 1), `${Glyph.ButtonA} keep it`)
}

export function askQuestion(walk: Walk): void {
  const stage = walk.stage
  const escape = walk.escape
  const judge = (typed: string): void => {
    const isRight = escape.answer(typed)
    stage.jukebox.play(isRight ? Tune.Unlock : Tune.Wrong)
    if (isRight) walk.openDoor()
    else keyboard.refuse(`Wrong. Clues: ${Glyph.Scroll}`)
  }
  const keyboard = new Keyboard(stage, escape.question(), MAX_TEXT_LENGTH, judge, walk.resume)
  keyboard.showClues = (): void => showClues(walk, (): void => stage.show(keyboard))
  stage.show(keyboard)
}

export function showClues(walk: Walk, close: Action): void {
  walk.stage.show(new Inventory(walk.stage, walk.escape, walk.escape.foundCount - 1, close))
}

export async function celebrate(walk: Walk): Promise<void> {
  const escape = walk.escape
  const attempt = walk.attempt
  const isBest = await attempt.end()
  const values = [
    "ESCAPED!",
    "Time " + minutesAndSeconds(attempt.seconds()),
    `Steps: ${escape.steps}`,
    `Clues: ${escape.foundCount} of ${escape.found.length}`,
  ]
  playCard(
    walk.stage,
    ESCAPED,
    isBest ? Escaped.Best : Escaped.Always,
    values,
    attempt.shell.showMenu,
  )
}

function tell(walk: Walk, heading: string, text: Passage, footer: string): void {
  walk.stage.show(new Reader(walk.stage, heading, text, footer, walk.resume))
}
