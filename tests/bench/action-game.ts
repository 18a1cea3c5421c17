// A Breakout, played by looking at the glass. The paddle never rests, so every tick is a frame.
import { Ink, USUAL_PALETTE } from "../../src/generated/inks"
import { rgb565Of, rgbOf565 } from "../../sim/picture"
import { PROJECT_ROOT } from "../../tools/folders"
import { ProbedBoard } from "../support/emulator"
import { figure, framesPerSecond, meanMs, peakHeapKb, worstMs } from "./figures"
import { LIVE_HEAP_KB } from "./targets"

const FRAMES_PER_SECOND = { atLeast: 30 }
/** For most of these, 38 or more of the 40 bricks stand. */
const OPENING_FRAMES = 90
const FRAMES = 900
const SERVE_EVERY_FRAMES = 60
const WHITE = rgbOf565(rgb565Of(USUAL_PALETTE, Ink.White))
const PADDLE_ROW = 60
const FIELD_TOP = 8
/** How far past the ball the paddle goes before it turns. */
const SWING_PX = 2
const TURNING_MARGIN_PX = 14

export function actionGame(id, folder) {
  const game = [`${PROJECT_ROOT}${folder}`]
  const board = ProbedBoard.boot(id, { own: { game } }).tap("a")
  board.press("a", board.nowMs(), 40)
  let way = "left"
  board.onFrame = () => {
    const { paddleX, ballX } = look(board)
    // With no ball in play, this serves.
    if (board.frames.length % SERVE_EVERY_FRAMES === 0) board.press("a", board.nowMs(), 40)
    const target = Math.min(Math.max(ballX, TURNING_MARGIN_PX), 80 - TURNING_MARGIN_PX)
    if (Math.abs(paddleX - target) > SWING_PX) way = paddleX < target ? "right" : "left"
    for (const button of ["left", "right"]) board.controls.setButton(button, button === way)
  }
  board.runFrames(2)
  const frames = board.runFrames(FRAMES)
  const opening = frames.slice(0, OPENING_FRAMES)
  return [
    figure("frames a second, with a full wall", framesPerSecond(opening), "", FRAMES_PER_SECOND),
    figure("mean frame, with a full wall", meanMs(opening), "ms"),
    figure(
      `frames a second, over ${FRAMES} frames`,
      framesPerSecond(frames),
      "",
      FRAMES_PER_SECOND,
    ),
    figure("mean frame", meanMs(frames), "ms"),
    figure("worst frame", worstMs(frames), "ms"),
    figure(
      "changes of screen, which would mean that the game had ended",
      frames.filter(({ isRepaint }) => isRepaint).length,
      "",
      { atMost: 0 },
    ),
    figure("peak live heap", peakHeapKb(board), "KB", LIVE_HEAP_KB),
  ]
}

/** The middle of the paddle, and the lowest ball. Only they are white in the field. */
function look(board) {
  const { rgb } = board.picture()
  const row = rgb.subarray(80 * PADDLE_ROW, 80 * (PADDLE_ROW + 1))
  const paddleX = (row.indexOf(WHITE) + row.lastIndexOf(WHITE)) / 2
  const ball = rgb.subarray(80 * FIELD_TOP, 80 * (PADDLE_ROW - 1)).lastIndexOf(WHITE)
  return { paddleX, ballX: ball < 0 ? 40 : ball % 80 }
}
