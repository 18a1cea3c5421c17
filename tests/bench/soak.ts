import { BoardFault } from "../../sim/emulator/emulated-board"
import { Dice } from "../../src/engine/dice"
import { buildProgram } from "../../tools/build-program"
import { ProbedBoard, targetOf } from "../support/emulator"
import { figure, least, peakHeapKb } from "./figures"
import { fullStore, largestContent } from "./fullest"
import { boardsThroughRewards } from "./rewards"
import { screensByVisit } from "./screen-classes"
import { FREE_BLOCK_BYTES, LIVE_HEAP_KB, NONE } from "./targets"
import { TOUR } from "./tour"

const BUTTONS = ["up", "down", "left", "right", "up", "down", "left", "right", "a", "a", "a", "b"]

/** With idle spells long enough for the demo to start. */
function pressAtRandom(board, untilMs) {
  const dice = new Dice(2040)
  while (board.nowMs() < untilMs) {
    board.press(BUTTONS[dice.below(BUTTONS.length)], board.nowMs(), 20 + dice.below(60), 5)
    board.runFor(dice.below(150) ? 100 + dice.below(500) : 5000 + dice.below(20_000))
  }
}

/** The heap rises and falls with the screen, so a leak shows in its floor. */
function floorGrowthKb(collections) {
  const floorOf = (half) => least(half.map(({ liveBytes }) => liveBytes)) / 1024
  const middle = collections.length >> 1
  return floorOf(collections.slice(middle)) - floorOf(collections.slice(0, middle))
}

/** From a full store and the largest content: a tour of every screen, and then random presses. */
export async function soak(id, { minutes, favoured, showsHeap }) {
  const { own, side, mazeCount } = largestContent(id, favoured)
  const { bytecode, lines } = buildProgram(targetOf(id), own)
  const board = ProbedBoard.boot(id, { own, settings: await fullStore(own) })
  const { heap } = board
  const log = []
  board.onLog = (line) => log.push(line)
  // Start-up runs a line of every class, to hang its methods on it.
  heap.allocators.clear()
  let [faults, collectionsOnTour] = [0, 0]
  try {
    for (const leg of Object.values(TOUR)) leg(board)
    collectionsOnTour = heap.collections.length
    pressAtRandom(board, minutes * 60_000)
  } catch (error) {
    if (!(error instanceof BoardFault)) throw error
    console.error([...log.slice(-20), error.message].join("\n"))
    faults++
  }
  const { visited, unvisited } = screensByVisit(lines, heap.allocators)
  if (showsHeap) console.error(`${id}, at its fullest:\n${heap.describeFullest()}`)
  const boards = [board, ...(minutes < 20 ? [] : await boardsThroughRewards(id, own))]
  const collections = boards.flatMap((each) => each.heap.collections)
  const freeBlockBytes = least(collections.map(({ largestFreeBytes }) => largestFreeBytes))
  const throttled = log.filter((line) => line.includes("throttled")).length
  const leakKb = floorGrowthKb(heap.collections.slice(collectionsOnTour))
  return [
    figure("emulated minutes", board.nowMs() / 60_000, "", { atLeast: minutes }),
    figure(
      `the program, with ${mazeCount} more mazes and a castle of ${side}x${side}`,
      bytecode.length,
      "B",
    ),
    figure("kinds of screen visited", visited.length, "", { atLeast: 1 }),
    figure(["kinds of screen not visited", ...unvisited].join(", "), unvisited.length, "", NONE),
    figure("freezes, panics and broken panel rules", faults, "", NONE),
    figure("packets throttled by the VM", throttled, "", NONE),
    figure(
      `most live, of ${collections.length} collections`,
      Math.max(...boards.map((each) => peakHeapKb(each))),
      "KB",
      LIVE_HEAP_KB,
    ),
    figure("least of their largest free blocks", freeBlockBytes, "B", FREE_BLOCK_BYTES),
    ...(minutes < 20 ? [] : [figure("growth of the heap's floor", leakKb, "KB", { atMost: 1 })]),
  ]
}
