import { describe } from "vitest"
import { keeps } from "../../../support/meaning"

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n")

describe("a very long function", () => {
  keeps(
    "in which each line feeds the next",
    `function hash(h: number) { ${lines(1200, (at) => `h = (h * 31 + ${at % 100}) | 0`)}
    return h }
    for (let i = 0; i < 2; i++) console.log(hash(i))`,
    ...["1784213592", "-1090979239"],
  )
  keeps(
    "with many locals that live through many cases",
    `function f(n: number) { ${lines(140, (at) => `let v${at} = ${at}`)}
    switch (n) { ${lines(1600, (at) => `case ${at}: v${at % 140} += n; break`)} }
    let sum = 0
    ${lines(140, (at) => `sum += v${at}`)}
    return sum }
    console.log(f(3), f(4))`,
    "9733 9734",
  )
})
