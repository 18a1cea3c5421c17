import { expect, it } from "vitest"
import { KeptLog } from "../../../sim/terminal/kept-log"

it("keeps the last thousand lines, and says if there were more", () => {
  const log = new KeptLog()
  for (let line = 1; line <= 1000; line++) log.add(`line ${line}`)
  expect(log.lines()).toHaveLength(1000)
  expect(log.lines()[0]).toBe("line 1")
  log.add("one more")
  expect(log.lines().slice(0, 2)).toEqual(["(the last 1000 of 1001 lines)", "line 2"])
  expect(log.lines().at(-1)).toBe("one more")
})
