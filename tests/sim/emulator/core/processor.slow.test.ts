import { describe, expect, it } from "vitest"
import { flashWith } from "../../../../sim/emulator/flash-image"
import { hasFirmware, imageOf, ProbedBoard } from "../../../support/emulator"

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it("translated code boots the firmware to the same memory, on the same cycle, as rp2040js", () => {
    const [plain, fast] = [true, false].map((interpreted) => {
      const board = new ProbedBoard("sprig", flashWith(imageOf("sprig")), { interpreted })
      return board.untilTitle().tap("a")
    })
    expect(fast.awakeMs).toBe(plain.awakeMs)
    expect(Buffer.compare(fast.chip.sram, plain.chip.sram)).toBe(0)
  })
})
