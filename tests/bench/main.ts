// `npm run bench`. docs/performance.md has the method.
import "../../tools/hex"
import { parseArgs } from "node:util"
import { Progress } from "../../cli/output"
import { hasFirmware } from "../support/emulator"
import { baseline } from "./baseline"
import { classic } from "./classic"
import { castle, glidingModes, screens } from "./modes"
import { pilotsOnBoard, pilotsOnNode } from "./pilots"
import { soak } from "./soak"

const { values: flags } = parseArgs({
  options: {
    json: { type: "boolean" },
    only: { type: "string" },
    "soak-minutes": { type: "string", default: "30" },
  },
})

function soakOn(id) {
  const progress = new Progress(`Soaking ${id}`)
  return soak(id, Number(flags["soak-minutes"]), (fraction) => progress.update(fraction))
}

const SUITES = {
  pilots: pilotsOnNode,
  baseline,
  picopad: () => classic("picopad"),
  sprig: () => classic("sprig"),
  modes: glidingModes,
  screens,
  "pilots-on-board": pilotsOnBoard,
  castle,
  "soak-picopad": () => soakOn("picopad"),
  "soak-sprig": () => soakOn("sprig"),
}

const results = {}
for (const name of flags.only?.split(",") ?? Object.keys(SUITES)) {
  if (!SUITES[name]) {
    console.error(`no suite "${name}"; the suites are ${Object.keys(SUITES).join(", ")}`)
    process.exit(2)
  }
  if (name !== "pilots" && !hasFirmware) {
    console.error(`${name}: skipped, since OUROBOROS_FIRMWARE and OUROBOROS_BOOTROM are not set`)
    results[name] = "skipped"
    continue
  }
  console.error(`${name}...`)
  results[name] = await SUITES[name]()
  for (const { name: label, value, unit, holds } of results[name]) {
    if (!holds) process.exitCode = 1
    if (!flags.json)
      console.log(`  ${label.padEnd(84)} ${`${value} ${unit}`.padEnd(14)}${holds ? "" : "MISSED"}`)
  }
}
if (flags.json) console.log(JSON.stringify(results, null, 2))
