import { expect, it } from "vitest"
import { History } from "../../../../sim/browser/editor/history"

it("undoes a whole gesture at once, and forgets what a new change outdates", () => {
  const [history, stroke] = [new History(0), {}]
  for (const state of [1, 2]) history.change(state, stroke)
  for (const state of [3, 3]) history.change(state)
  const after = (step) => (history[step](), history.present)
  expect(["undo", "undo", "undo", "redo"].map(after)).toEqual([2, 0, 0, 2])
  history.change(4)
  expect(["redo", "undo"].map(after)).toEqual([4, 2])
})
