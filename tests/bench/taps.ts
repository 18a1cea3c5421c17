// Whether short taps are read, and once each.
import { Mode } from "../../src/snake/modes/table"
import { ProbedBoard } from "../support/emulator"
import { figure } from "./figures"
import { boardPlaying, startedGame } from "./saved-games"
import { NONE } from "./targets"

const TAP_MS = 20
const BOUNCE_MS = 5

export async function tapFigures(id) {
  const menu = ProbedBoard.boot(id).tap("a").choose("Options")
  const game = startedGame(Mode.Classic, { wraps: true })
  return [
    figure(
      "20 ms taps that bounce for 5: wrong of 100",
      miscounted(menu, TAP_MS, BOUNCE_MS),
      "",
      NONE,
    ),
    figure("60 ms presses that bounce for 20: wrong of 100", miscounted(menu, 60, 20), "", NONE),
    figure(
      `clean 15 ms taps, at each moment of a move: lost of ${game.tickMs}`,
      await lostInPlay(id, game),
      "",
      NONE,
    ),
  ]
}

/** Down and then Up must move a menu's cursor by one row and back. */
function miscounted(board, holdMs, bounceMs) {
  const look = () => board.picture().rgb.join()
  const top = look()
  board.tap("down")
  const looks = [look(), top]
  board.tap("up")
  let wrong = 0
  for (let tap = 0; tap < 100; tap++) {
    board.press(tap % 2 ? "up" : "down", board.nowMs() + tap * 0.13, holdMs, bounceMs)
    board.runFor(160)
    if (look() !== looks[tap % 2]) wrong++
  }
  return wrong
}

/** B must pause the game. Of a tap that bounces, only this long is sure to read as down. */
async function lostInPlay(id, game) {
  const board = await boardPlaying(id, game)
  let lost = 0
  for (let delayMs = 0; delayMs < game.tickMs; delayMs++) {
    const [{ startMs }] = board.runFrames(1)
    board.press("b", startMs + game.tickMs + delayMs, TAP_MS - BOUNCE_MS)
    board.runFor(400)
    if (board.shows("Resume")) board.choose("Resume").untilCountedDown()
    else lost++
  }
  return lost
}
