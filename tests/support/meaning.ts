import { expect, it } from "vitest"
import { bothBuilds, outputOf } from "./bare-vm"

export const DS = `import * as ds from "@devicescript/core"\n`

/** Declares a test: the output starts with `expected`, and is the same once optimised. */
export function keeps(what, source, ...expected) {
  it(what, async () => {
    const { plain, optimized } = bothBuilds(`${source}\nconsole.log("done")`)
    const output = await outputOf(plain)
    expect(output.slice(0, expected.length)).toEqual(expected)
    expect(await outputOf(optimized)).toEqual(output)
    expect([optimized.obstacle, optimized.isTooInvolved]).toEqual([undefined, undefined])
  })
}

export const crash = (message, ...frames) => [
  ...["Unhandled exception", "Exception: TypeError", ` message: ${message}`],
  ...frames.map(([name, line]) => ` at ${name} (src/main.ts:${line})`),
]
