import { expect } from "vitest"
import { castlesWith, TO_CASTLES } from "./castle-play"
import { solve } from "./castle-solver"
import { sameBytes } from "./display"
import { ShippedConsole } from "./shipped-console"
import { VmPlayer } from "./vm-player"

/** Plays by presses alone on both engines, which must show the same picture all the way. */
export async function playThrough(own, index) {
  const castles = castlesWith(own)
  const [node, vm] = [await ShippedConsole.start({ castles }), await VmPlayer.start({ own })]
  const tap = async (letters) => {
    await node.tap(letters)
    vm.tap(letters, 10)
  }
  await tap(TO_CASTLES)
  vm.wait(300)
  await tap(`${"D".repeat(index)}AA`)
  for (const letter of solve(castles.load(index))
    .map(({ presses }) => presses)
    .join("")) {
    expect(sameBytes(node.frame.inks, vm.frame.inks), node.place).toBe(true)
    await tap(letter)
  }
  expect(node.place).toBe("ESCAPED!")
  const { steps } = node
    .texts()
    .join()
    .match(/Time \d+:\d\d,Steps: (?<steps>\d+)/).groups
  await node.wait(500)
  vm.wait(500)
  await tap("A")
  expect([node.place, sameBytes(node.frame.inks, vm.frame.inks)]).toEqual(["Ouroboros", true])
  return Number(steps)
}
