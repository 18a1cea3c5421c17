import { describe, expect, it } from "vitest"
import { withTestCard } from "../../tools/boards/board-target"
import { hasFirmware, ProbedBoard, targetOf } from "../support/emulator"

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it("the test card names its corners and colours, lights each key, and beeps", () => {
    const board = ProbedBoard.boot(withTestCard(targetOf("picopad")))
    for (const text of ["Top L", "Low R", "Red", "Green", "Blue"])
      expect(board.shows(text)).toBe(true)
    const colorAt = (x, y) => board.picture().rgb[80 * y + x]
    expect([15, 40, 65].map((x) => colorAt(x, 15))).toEqual([0xff494a, 0x00ff00, 0x5a79ff])
    const keys = { up: [0, 32], left: [3, 32], b: [5, 32], up2: [0, 43], left2: [3, 43] }
    for (const [button, [place, y]] of Object.entries(keys)) {
      const edges = board.buzzerEdges
      board.press(button, board.nowMs(), 200)
      board.runFor(150)
      expect([colorAt(9 + 11 * place, y), board.buzzerEdges > edges + 50]).toEqual([0xffffff, true])
      board.runFor(150)
      expect(colorAt(9 + 11 * place, y)).toBe(0)
    }
  })
})
