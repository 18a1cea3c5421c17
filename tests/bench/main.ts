// `npm run bench`. docs/performance.md has the method. Each core runs a copy of this file, which
// is sent the names of suites one at a time.
import "../../tools/hex"
import { fork } from "node:child_process"
import { once } from "node:events"
import { availableParallelism } from "node:os"
import { parseArgs } from "node:util"
import { hasFirmware } from "../support/emulator"
import { figure } from "./figures"
import { NEEDS_EVERY_CORE, NEEDS_NO_FIRMWARE, suitesFor } from "./suites"

const { values: flags } = parseArgs({
  options: {
    json: { type: "boolean" },
    only: { type: "string" },
    "soak-minutes": { type: "string" },
    heap: { type: "boolean" },
    jobs: { type: "string", default: String(availableParallelism()) },
  },
})
const suites = suitesFor(flags)

function refuse(cause) {
  console.error(cause)
  process.exit(2)
}

/** "sweep" stands for every suite whose name starts with "sweep-". */
function chosenNames() {
  const names = Object.keys(suites)
  return (flags.only?.split(",") ?? names).flatMap((choice) => {
    const found = suites[choice] ? [choice] : names.filter((name) => name.startsWith(`${choice}-`))
    if (!found.length) refuse(`no suite "${choice}"; the suites are ${names.join(", ")}`)
    return found
  })
}

async function runSuite(name) {
  try {
    return await suites[name]()
  } catch (error) {
    console.error(`${name}:`, error)
    return [figure("errors that stopped the suite", 1, "", { atMost: 0 })]
  }
}

function report(name, figures) {
  if (figures.some(({ holds }) => !holds)) process.exitCode = 1
  const rows = figures.map(
    ({ name: label, value, unit, holds }) =>
      `  ${label.padEnd(70)} ${`${value} ${unit}`.padEnd(14)}${holds ? "" : "MISSED"}`,
  )
  if (flags.json) console.error(`${name}: done`)
  else console.log([name, ...rows].join("\n"))
}

async function work(queue, results) {
  const worker = fork(process.argv[1], process.argv.slice(2))
  worker.on("exit", (code) => code !== 0 && refuse("a worker stopped"))
  for (let name = queue.shift(); name; name = queue.shift()) {
    worker.send(name)
    ;[results[name]] = await once(worker, "message")
    report(name, results[name])
  }
  worker.disconnect()
}

async function runAll() {
  for (const flag of ["jobs", "soak-minutes"])
    if (!(Number(flags[flag] ?? 1) > 0)) refuse(`--${flag} must be a number above 0`)
  const names = chosenNames()
  const results = Object.fromEntries(names.map((name) => [name, "skipped"]))
  const queue = names.filter((name) => hasFirmware || NEEDS_NO_FIRMWARE.includes(name))
  for (const name of names.filter((name) => !queue.includes(name)))
    console.error(`${name}: skipped, since OUROBOROS_FIRMWARE and OUROBOROS_BOOTROM are not set`)
  const alone = queue.filter((name) => NEEDS_EVERY_CORE.includes(name))
  const shared = queue.filter((name) => !alone.includes(name))
  const length = Math.min(Math.ceil(Number(flags.jobs)), shared.length)
  await Promise.all(Array.from({ length }, () => work(shared, results)))
  if (alone.length > 0) await work(alone, results)
  if (flags.json) console.log(JSON.stringify(results, null, 2))
}

if (process.send) process.on("message", async (name) => process.send(await runSuite(name)))
else await runAll()
