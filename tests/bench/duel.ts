import { Input } from "../../src/snake/rules/game"
import { Dice } from "../../src/engine/dice"
import { Input } from "../../src/snake/rules/game"
import { Losers, Opponent } from "../../src/snake/rules/duel"
import { nameOf, TOP_SPEED } from "../../src/snake/opponents"
import { loadGame, saveGame } from "../../src/snake/game-state"
import { MODES } from "../../sim/headless/modes"
import { Mode } from "../../src/snake/modes/table"
import { PilotKind } from "../../src/snake/rules/setup"
import { duelOf, playRound, rivalOf, RIVALS } from "../support/duels"
import { makeMove } from "../support/games"
import { referencePlayer } from "./duel-reference"
import { ProbedBoard } from "../support/emulator"
import { figure, framesPerSecond, lateFrames, meanMs, most, peakHeapKb } from "./figures"
import { fullStore } from "./fullest"
import { boardPlaying, grownGame } from "./saved-games"
import { LIVE_HEAP_KB, NONE } from "./targets"

const ROUNDS = 1000
/** By Direction. */
const BUTTONS = ["", "up", "right", "down", "left"]
const TAP_MS = 20
const BOUNCE_MS = 5

/** Each seed is played twice, with sides swapped. */
function pairing(name, makeOwn, makeOther, leastPercent) {
  let [wins, draws] = [0, 0]
  for (let round = 0; round < ROUNDS; round++) {
    const game = duelOf(Opponent.Friend, { seed: 1 + (round >> 1) })
    const isSwapped = round % 2 === 1
    if (isSwapped) playRound(game, makeOther, makeOwn)
    else playRound(game, makeOwn, makeOther)
    if (game.losers === Losers.Both) draws++
    else if (game.losers === (isSwapped ? Losers.Player : Losers.Rival)) wins++
  }
  return [
    figure(`${name}: wins of the decided rounds`, (100 * wins) / (ROUNDS - draws), "%", {
      atLeast: leastPercent,
    }),
    figure(`${name}: drawn, of 1,000 rounds`, (100 * draws) / ROUNDS, "%", { atMost: 10 }),
  ]
}

/** These need no firmware. */
export function rivalsOnNode() {
  const [first, second, third] = RIVALS.map(rivalOf)
  return [
    ...pairing("level 2 against level 1", second, first, 65),
    ...pairing("level 3 against level 2", third, second, 65),
    ...pairing("level 3 against the reference", third, referencePlayer, 30),
  ]
}

const playersFor = (opponent) =>
  [Opponent.Territorial, Math.min(opponent, Opponent.Territorial)].map(rivalOf)

/**
 * The turns that computers would make, a pair for each move. After `steeredMoves` the first snake
 * goes straight on, until the round ends.
 */
function planRound(start, steeredMoves) {
  const game = loadGame(saveGame(start), MODES)
  const sides = [game.snake, game.rival]
  const players = playersFor(game.opponent()).map((make, side) =>
    make(game, sides[side], sides[1 - side]),
  )
  const plan = []
  while (!game.losers) {
    const turns = players.map((player, side) =>
      player.choose() === sides[side].aim ? 0 : player.choose(),
    )
    if (plan.length >= steeredMoves) turns[0] = 0
    plan.push(turns)
    game.input(turns[0])
    if (turns[1]) game.input(Input.ForSecond + turns[1])
    makeMove(game)
  }
  return plan
}

/** Plays a round through the buttons, with short taps at any moment of a move. Returns its frames. */
function follow(board, game, plan) {
  const dice = new Dice(16)
  const moveMs = game.ticksPerMove * game.tickMs
  const pressFor = (move, delayMs) => {
    const [turn, secondTurn] = plan[move] ?? []
    const tap = (button) => board.press(button, board.nowMs() + delayMs, TAP_MS, BOUNCE_MS)
    if (turn) tap(BUTTONS[turn])
    if (secondTurn && game.opponent() === Opponent.Friend) tap(`${BUTTONS[secondTurn]}2`)
  }
  const frames = []
  let hasEnded = false
  board.onFrame = (frame) => {
    hasEnded ||= frame.isRepaint
    if (hasEnded) return
    const move = frames.length / game.ticksPerMove
    if (Number.isInteger(move))
      pressFor(move + 1, dice.below(Math.max(1, (moveMs - frame.ms - TAP_MS) | 0)))
    frames.push(frame)
  }
  board.runUntil(() => hasEnded)
  return frames
}

/** From the first seed whose round lasts that long, and needs no turn at once. */
export async function roundOnBoard(opponent, speed, firstMove, steeredMoves) {
  for (let seed = 1; ; seed++) {
    const game = playRound(duelOf(opponent, { speed, seed }), ...playersFor(opponent), firstMove)
    const plan = planRound(game, steeredMoves)
    if (plan.length < steeredMoves || plan[0].some(Boolean)) continue
    const board = ProbedBoard.boot("picopad", {
      settings: await fullStore({}, game),
    }).continueGame()
    return { board, game, plan, frames: follow(board, game, plan) }
  }
}

async function opponentOnBoard(opponent) {
  const name = `${nameOf(opponent)} at speed ${TOP_SPEED[opponent]}`
  const { board, game, plan, frames } = await roundOnBoard(
    opponent,
    TOP_SPEED[opponent],
    1,
    opponent === Opponent.Territorial ? 320 : 120,
  )
  const { ticksPerMove, tickMs } = game
  const moves = frames.filter((_, index) => index % ticksPerMove === 0)
  const shownMs = frames.map(({ startMs, msToShow }) => startMs + msToShow)
  const gapsMs = shownMs.slice(1).map((ms, index) => ms - shownMs[index])
  const taps = plan
    .flatMap((turns) => turns.slice(0, opponent === Opponent.Friend ? 2 : 1))
    .filter(Boolean)
  // A missed tap sends a snake elsewhere, and the round then ends on another move.
  const strayMoves = Math.abs(moves.length - (plan.length - 1))
  return [
    figure(`${name}: pace`, framesPerSecond(moves), "moves/s", { atLeast: 6 }),
    figure(
      `${name}: late moves of ${moves.length}`,
      lateFrames(moves, ticksPerMove * tickMs),
      "",
      NONE,
    ),
    figure(
      `${name}: late frames of the glide`,
      (100 * lateFrames(frames, tickMs)) / frames.length,
      "%",
      { atMost: 1 },
    ),
    figure(`${name}: mean frame`, meanMs(frames), "ms"),
    figure(`${name}: longest gap between pictures ${tickMs} ms apart`, most(gapsMs), "ms", {
      atMost: 2 * tickMs,
    }),
    figure(`${name}: moves off the plan, after ${taps.length} taps`, strayMoves, "", NONE),
    figure(`${name}: most live heap, full store`, peakHeapKb(board), "KB", LIVE_HEAP_KB),
  ]
}

export async function duelOnBoard() {
  const arcade = await boardPlaying("picopad", grownGame(Mode.Arcade, 70, PilotKind.Assist))
  arcade.runFor(3000)
  const figures = [figure("Arcade with the assist: most live heap", peakHeapKb(arcade), "KB")]
  for (const opponent of [...RIVALS, Opponent.Friend])
    figures.push(...(await opponentOnBoard(opponent)))
  return figures
}
