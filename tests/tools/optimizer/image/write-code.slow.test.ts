import { describe } from "vitest"
import { DS, keeps } from "../../../support/meaning"

describe("an endless loop is reported where it is", () => {
  const hang = (...frames: [name: string, line: number][]): string[] => [
    "start",
    "Exception: InfiniteLoop",
    ...frames.map(([name, line]) => ` at ${name} (src/main.ts:${line})`),
  ]
  keeps(
    "at the top level",
    `let y = 1
    console.log("start")
    y += 2
    while (y !== 100) y += 2`,
    ...hang(["main", 4]),
  )
  keeps(
    "in an inlined function",
    `${DS}function settle(y: number, floor: number) {
      while (y !== floor) y += 2
      return y
    }
    function report(s: any) { console.log(s.name) }
    const start = ds.millis() < 0 ? 0 : 1
    report({ name: "start" + (start ? "" : "?") })
    console.log(settle(start, 100))`,
    ...hang(["settle", 3], ["main", 9]),
  )
  keeps(
    "though it is empty",
    `function hang() { while (true) {} }
    console.log("start")
    hang()`,
    ...hang(["hang", 1], ["main", 3]),
  )
})
