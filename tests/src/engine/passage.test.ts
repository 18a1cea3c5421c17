import { expect, it } from "vitest"
import { Button } from "../../../hal/index"
import { TestConsole } from "../../../sim/node/testing"
import { Keyboard, passageOf, Section } from "../../../src/engine/index"

it("a keyboard can be built from the entry points alone", async () => {
  let name
  const device = await TestConsole.powerOn(({ stage, showMenu }) => {
    const submit = (typed) => (name = typed)
    const choose = () =>
      stage.show(new Keyboard(stage, passageOf("Who\ngoes?"), 8, submit, showMenu))
    const entries = () => [{ label: "Ask", section: Section.Play, choose }]
    return { name: "Ask", sprites: Buffer.alloc(1), records: [], entries }
  })
  await device.press(Button.A)
  expect(device.texts()).toEqual(expect.arrayContaining(["Who", "goes?"]))
  await device.press(Button.A, Button.Right, Button.A)
  await device.press(Button.Left, Button.Left, Button.Up, Button.A)
  expect(name).toBe("ab")
})
