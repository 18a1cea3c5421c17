// The cards that only the end of a game leads to, each from a full store.
import { Mode } from "../../src/snake/modes/table"
import { Opponent } from "../../src/snake/rules/duel"
import { ProbedBoard } from "../support/emulator"
import {
  boardAboutToFill,
  levelAboutToEnd,
  matchAboutToBeLost,
  matchAboutToBeWon,
} from "../support/endings"
import { fullStore } from "./fullest"
import { startedGame } from "./saved-games"

/** A game, and some words of each card that follows it. */
const endings = () => [
  [() => levelAboutToEnd(Mode.Maze, 4, 70), "70 moves"],
  [() => levelAboutToEnd(Mode.Maze, 4, 200), "200 moves"],
  [() => levelAboutToEnd(Mode.Maze, 15, 50), "50 moves", "No wall"],
  [() => levelAboutToEnd(Mode.Portals, 7, 50), "50 moves", "Every way"],
  [() => Object.assign(startedGame(Mode.Orchard), { score: 10_000 }), "Orchard"],
  [boardAboutToFill, `${boardAboutToFill().score + 1}`],
  [matchAboutToBeWon, "3-2"],
  [() => matchAboutToBeLost(Opponent.Territorial), "0-3"],
]

/** A board for each, once it has shown its cards. */
export async function boardsThroughRewards(id, own) {
  const boards = []
  for (const [makeGame, ...cards] of endings()) {
    const board = ProbedBoard.boot(id, { own, settings: await fullStore(own, makeGame()) })
    board.waitFor("Press", 10_000).tap("a").choose("Continue")
    for (const words of cards) {
      board.waitFor(words, 10_000).runFor(1500)
      board.tap("a")
    }
    boards.push(board)
  }
  return boards
}
