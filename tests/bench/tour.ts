// A walk through every screen of the fullest console, from its title. It reads the glass as it goes.
import { OFF_AFTER_MS } from "../../src/console/power"
import { MODE_NAMES } from "../support/games"

const MAIN_MENU = "Ouroboros"

function backToMenu(board) {
  for (let presses = 0; presses < 4 && !board.shows(MAIN_MENU); presses++) board.tap("b")
  board.waitFor(MAIN_MENU)
}

/** Chooses a mode, and ends any game that it has saved. */
function afresh(board, mode) {
  return board.choose(mode).shows("New game") ? board.choose("New game") : board
}

export const TOUR = {
  "continue an assisted Arcade game, and pause": (board) => {
    board.waitFor("Press").tap("a").choose("Continue Arcade").runFor(3000)
    board.tap("b").waitFor("Resume").choose("Resume").runFor(1500)
  },
  "lose it, sign, and watch it again": (board) => {
    // Round and round, until it bites itself or meets a wall.
    for (let turn = 0; turn < 600 && !board.shows("Play again"); turn++) {
      board.press(["up", "right", "down", "left"][turn % 4], board.nowMs(), 25)
      board.runFor(turn % 40 < 20 ? 45 : 130)
    }
    board.waitFor("Play again").runFor(1000)
    board.choose("Sign").tap("up", "a", "a", "a").waitFor("Play again").runFor(1000)
    board.choose("Watch").runFor(2000)
    board.tap("b").waitFor("Play again").runFor(1000)
    backToMenu(board)
  },
  "save an Arcade game, and open the list of mazes": (board) => {
    afresh(board, "Arcade").tap("right").saveAndQuit()
    afresh(board, "Maze").waitFor("Own")
    board.tap("a").tap("right").saveAndQuit()
  },
  "continue a nearly full Classic board, and look at the options": (board) => {
    board.choose("Classic", "Continue").runFor(1000)
    board.tap("b").choose("Options").tap("b").waitFor("Resume").choose("Restart", "No")
    board.choose("Quit").waitFor(MAIN_MENU)
  },
  "play every mode, with the assist or against the strongest rival": (board) => {
    board.choose("Options", "Assist").tap("b").waitFor(MAIN_MENU)
    for (const name of MODE_NAMES) {
      afresh(board, name)
      if (name === "Duel") board.choose("Against", "Against").waitFor("Fang").select("Play")
      for (let menus = 0; menus < 3 && board.showsMenu(); menus++) board.tap("a")
      if (name === "Duel") board.waitFor("First to 3").waitFor("You are")
      board.tap("right").runFor(name === "Duel" ? 500 : 4000)
      board.saveAndQuit()
    }
  },
  "read a long clue, and the map": (board) => {
    afresh(board, "Castle").choose("Largest").tap("a", "right", "right").waitFor("clue")
    board.tap("down", "b", "b").waitFor("Clue 1").tap("b", "right").waitFor("1/2")
    board.tap("up", "up", "up", "up", "left", "left", "a").waitFor("Clue 1")
    board.tap("b", "b", "a").choose("Map").tap("right", "down").runFor(700)
    board.tap("b")
  },
  "save the castle, and start Arcade": (board) => {
    board.saveAndQuit("a")
    afresh(board, "Arcade").tap("right").saveAndQuit()
  },
  "fall asleep in the castle, and wake": (board) => {
    board.choose("Castle", "Continue").runFor(OFF_AFTER_MS + 4000)
    board.tap("b").choose("Quit").waitFor(MAIN_MENU)
  },
  "answer a question of 250 lines, and escape": (board) => {
    board.choose("Continue Castle").runFor(1000)
    board.tap("right").waitFor("1/2").runFor(6000)
    // The answer is the first key, and OK is the last.
    board.tap("left", "up", "a").waitFor("Wrong").tap("right", "down")
    board.tap("a", "left", "up", "a").waitFor("menu")
    for (let step = 0; step < 2 && !board.shows("Steps"); step++) board.tap("right")
    board.waitFor("Steps").runFor(2000)
    board.tap("a")
    backToMenu(board)
  },
  "watch the autopilot, and read the scores, options and help": (board) => {
    board.choose("Autopilot", "Classic").runFor(1000)
    backToMenu(board)
    for (const label of ["Scores", "Help"]) backToMenu(board.choose(label).tap("right", "right"))
    backToMenu(board.choose("Options").tap("left", "right"))
  },
  "leave the title to its demo": (board) => {
    board.tap("b").waitFor("Press").runFor(15_000)
    board.tap("b").waitFor("Press")
  },
}
