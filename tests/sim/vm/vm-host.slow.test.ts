import { setImmediate } from "node:timers/promises"
import { describe, expect, it } from "vitest"
import { Dice } from "../../../src/engine/dice"
import { sameBytes } from "../../support/display"
import { ShippedConsole } from "../../support/shipped-console"
import { VmPlayer } from "../../support/vm-player"

describe("on the VM", () => {
  it("100,000 random presses cause no crash, and leave no screen stuck", async () => {
    const [vm, dice] = [await VmPlayer.start(), new Dice(7)]
    const title = (await ShippedConsole.start()).frame.inks
    // The prompt at the foot of the title blinks.
    const isTitle = () =>
      sameBytes(...[vm.frame.inks, title].map((inks) => inks.filter((_, index) => index % 32 < 27)))
    // Leaving a game takes more right answers in a row than chance can be relied on for.
    const wayOut = () => {
      const selected = vm.host.status.spoken.split("\n").at(-1)
      if (/^(Quit|Yes, end)/.test(selected)) return "A"
      return /^Quit\?/.test(vm.host.status.spoken) ? "D" : undefined
    }
    for (let round = 0; round < 200; round++) {
      await setImmediate()
      // Each round starts from another row of the main menu.
      vm.tap(`A${"D".repeat(round % 11)}A`)
      for (let press = 0; press < 500; press++)
        vm.tap("UDLRUDLRAAAAB"[dice.below(13)], dice.below(8) ? 10 : 400)
      let presses = 0
      for (; !isTitle() && presses < 3000; presses++) vm.tap(wayOut() ?? "UUDAABBB"[dice.below(8)])
      expect(presses, `round ${round}: ${vm.host.status.spoken}`).toBeLessThan(3000)
    }
  })
})
