// What the castle says to the hero, and what the hero says back.
import { Keyboard } from "../../engine/keyboard"
import type { Action } from "../../engine/menu"
import { type Passage, passageOf } from "../../engine/passage"
import { Reader } from "../../engine/reader"
import type { Stage } from "../../engine/stage"
import { minutesAndSeconds } from "../../engine/text"
import { Tune } from "../../generated/castle-assets"
import { Glyph } from "../../generated/font"
import type { Attempt } from "../attempt"
import { MAX_TEXT_LENGTH } from "../castle"
import type { Escape } from "../escape"
import { QuestionPage } from "./question"

/** What these screens need of the walk that they interrupt. */
export interface Walk {
  stage: Stage
  escape: Escape
  resume: Action
  attempt: Attempt
}

export function welcome(walk: Walk): void {
  const text = `Find the way out.\nDoors ask riddles.\nScrolls hold clues.\n${Glyph.ButtonB} shows your clues\n${Glyph.ButtonA} map and menu`
  tell(walk, "Locked in!", passageOf(text), `${Glyph.ButtonA} start`, walk.resume, walk.resume)
}

export function announceClue(walk: Walk): void {
  const escape = walk.escape
  walk.stage.jukebox.play(Tune.Clue)
  tell(
    walk,
    "A clue!",
    escape.clue(escape.foundCount - 1),
    `${Glyph.ButtonA} keep it`,
    walk.resume,
    walk.resume,
  )
}

export function askQuestion(walk: Walk): void {
  const stage = walk.stage
  const escape = walk.escape
  const askAgain = (): void => askQuestion(walk)
  const judge = (typed: string): void => {
    const right = escape.answer(typed)
    stage.jukebox.play(right ? Tune.Unlock : Tune.Wrong)
    if (right)
      tell(
        walk,
        "Right!",
        passageOf("The door swings\nopen for good."),
        `${Glyph.ButtonA} go on`,
        walk.resume,
        walk.resume,
      )
    else
      tell(
        walk,
        "Wrong",
        passageOf("The door stays\nshut. A clue might\nhelp."),
        `${Glyph.ButtonA} retry  ${Glyph.ButtonB} leave`,
        askAgain,
        walk.resume,
      )
  }
  const newKeyboard = (): Keyboard =>
    new Keyboard(stage, escape.question(), MAX_TEXT_LENGTH, judge, askAgain)
  stage.show(new QuestionPage(stage, escape.question(), newKeyboard, walk.resume))
}

export function celebrate(walk: Walk): void {
  const escape = walk.escape
  const quit = walk.attempt.shell.showMenu
  walk.attempt.setClock(false)
  const time = minutesAndSeconds((escape.elapsedMs / 1000) | 0)
  const text = `You are free!\n\nSteps: ${escape.steps}\nTime: ${time}\nClues: ${escape.foundCount} of ${escape.found.length}`
  walk.stage.jukebox.play(Tune.Freedom)
  walk.stage.ignoreDoubleTap()
  tell(walk, "Escaped!", passageOf(text), `${Glyph.ButtonA} finish`, quit, quit)
}

function tell(
  walk: Walk,
  heading: string,
  text: Passage,
  footer: string,
  accept: Action,
  back: Action,
): void {
  walk.stage.show(new Reader(walk.stage, heading, text, footer, accept, back))
}
