import { describe, expect, it } from "vitest"
import { WiredPanel } from "../../../sim/panel/wired-panel"
import { wiringDescribedBy } from "../../../sim/panel/wiring-of-board"
import { boardWith } from "../../support/boards"

/** Each letter drives SCK or reset, high as a capital. A command follows. */
function faultsAfter(levels, spi) {
  const wiring = wiringDescribedBy(boardWith({ spi }))
  let nowMs = 0
  const panel = new WiredPanel(wiring, () => (nowMs += 200))
  for (const level of levels)
    panel.drivePin(wiring.pins[/s/i.test(level) ? "sck" : "reset"], level < "a")
  panel.chip.selected = true
  panel.receive(0x11, 1e6)
  return panel.faults.join()
}

describe("a panel with no CS", () => {
  it.each([
    ["SrRs", 3, /^$/],
    ["rSRs", 3, /^$/],
    ["srR", 3, /leaving reset with SCK low/],
    ["SrRsS", 3, /a stray edge/],
    ["srR", 0, /^$/],
    ["srRS", 0, /a stray edge/],
  ])("after %s in mode %i has the faults %s", (levels, mode, faults) => {
    expect(faultsAfter(levels, { cs: undefined, mode })).toMatch(faults)
  })

  it("is the only kind that an edge between bytes can throw", () => {
    expect(faultsAfter("srRSsS", {})).toBe("")
  })
})
