import { expect, it } from "vitest"
import { Button, Player } from "../../../hal/buttons"
import { MAX_CODE_BYTES } from "../../../tools/compiler/code-size"
import { ENTRY } from "../../support/bare-vm"
import { VmPlayer } from "../../support/vm-player"

const TAKES_ON_A_FRIEND = `
  import { openSimulator } from "../hal/devicescript/simulator-port"
  import { Scene, Stage } from "./engine/index"

  class Game extends Scene {
    private seen = ""
    override tickMs = 10
    override async press(button: number): Promise<void> { this.seen += " first " + button }
    override steerers(): number { return this.seen ? 2 : 1 }
    override spoken(): string { return this.seen }
    override tick(): void {
      const second = this.stage.handheld.secondButtons
      if (second && second.queue) this.seen += " second " + second.nextPress()
    }
  }
  const stage = new Stage(await openSimulator())
  stage.show(new Game(stage))
  await stage.run()`

it("a game for release 2 takes the second player's presses itself, from when it says that two steer", async () => {
  const target = {
    entry: ENTRY,
    sources: { [ENTRY]: TAKES_ON_A_FRIEND },
    codeBudgetBytes: MAX_CODE_BYTES,
  }
  const vm = await VmPlayer.start({ target, own: {} })
  for (const button of [Button.Up, Button.Left, Button.A, Button.Pause]) {
    vm.host.tap(button, button === Button.Pause ? Player.One : Player.Two)
    vm.wait(100)
  }
  expect(vm.host.status.spoken).toBe(" first 1 second 4 first 5 first 7")
})
