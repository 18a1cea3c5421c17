import { Dice } from "../../src/engine/dice"
import { BoardFault } from "../../sim/emulator/emulated-board"
import { ProbedBoard } from "../support/emulator"
import { figure, most } from "./figures"

const BUTTONS = ["up", "down", "left", "right", "up", "down", "left", "right", "a", "a", "a", "b"]

const floorOf = (heap = []) => -most(heap.map((kb) => -kb))

/** Random presses, with idle spells long enough for the demo to start. */
export function soak(id, minutes, onProgress) {
  const board = ProbedBoard.boot(id)
  const dice = new Dice(2040)
  const log = []
  board.onLog = (line) => log.push(line)
  let flashWrites = 0
  const onBreak = board.chip.onBreak
  board.chip.onBreak = (code) => {
    if (code === 1) flashWrites++
    onBreak(code)
  }
  const heaps = []
  let faults = 0
  try {
    for (let third = 1; third <= 3; third++) {
      while (board.nowMs() < (third * minutes * 60_000) / 3) {
        board.press(BUTTONS[dice.below(BUTTONS.length)], board.nowMs(), 20 + dice.below(60), 5)
        board.runFor(dice.below(150) ? 100 + dice.below(500) : 5000 + dice.below(20_000))
        onProgress(board.nowMs() / (minutes * 60_000))
      }
      heaps.push(board.heapBytes.splice(0).map((bytes) => bytes / 1024))
    }
  } catch (error) {
    if (!(error instanceof BoardFault)) throw error
    console.error([...log.slice(-20), error.message].join("\n"))
    faults++
  }
  return [
    figure("emulated minutes", board.nowMs() / 60_000, "", { atLeast: minutes }),
    figure("freezes, panics and broken panel rules", faults, "", { atMost: 0 }),
    figure(
      "packets throttled by the VM",
      log.filter((line) => line.includes("throttled")).length,
      "",
      { atMost: 0 },
    ),
    figure("peak live heap", most(heaps.flat()), "KB", { atMost: 48 }),
    // The heap rises and falls with the screen, so a leak shows in its floor.
    figure(
      "growth of the least live heap, from the second third to the last",
      floorOf(heaps[2]) - floorOf(heaps[1]),
      "KB",
      { atMost: 1 },
    ),
    figure("pages of flash written", flashWrites, ""),
    figure("buzzer edges", board.buzzerEdges, ""),
  ]
}
