import { expect } from "vitest"
import { MODES } from "../../sim/headless/modes"
import { runOnNode, runOnVm } from "../../sim/headless/run-script"
import { reportOf } from "../../sim/headless/snapshot"
import { saveGame } from "../../src/snake/game-state"
import { headless } from "./programs"

export const onVm = (script) => runOnVm(script, MODES, headless())

/** Plays on Node, and on the optimised and the plain bytecode, which must all agree. */
export async function onBoth(script) {
  const [node, vm] = [await runOnNode(script, MODES), await onVm(script)]
  expect(saveGame(vm.game)).toEqual(saveGame(node.game))
  expect(reportOf(vm.game, vm.frame)).toEqual(reportOf(node.game, node.frame))
  const plain = await runOnVm(script, MODES, headless({ optimize: false }))
  expect([saveGame(plain.game), plain.frame]).toEqual([saveGame(vm.game), vm.frame])
  return node
}
