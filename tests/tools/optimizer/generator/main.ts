// npm run fuzz: compares the plain and the optimised builds of many random programs.
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { InvalidArgumentError, program } from "commander"
import { compareBuilds, isFault } from "./compare"
import { shrunkFinding } from "./finding"
import { randomProgram } from "./grammar/program"
import { loadToolchain } from "./toolchain"

const { from, count, checkout, save, shrink, print } = program
  .name("npm run fuzz --")
  .option("--from <seed>", "the first seed", wholeNumber, 1)
  .option("--count <number>", "how many programs", wholeNumber, 100)
  .option("--checkout <folder>", "test another checkout, which needs its own node_modules")
  .option("--save <folder>", "also write each finding there")
  .option("--no-shrink", "only list the seeds that fail")
  .option("--print", "print the programs instead of running them")
  .parse()
  .opts()

const seeds = Array.from({ length: count }, (_, index) => from + index)
if (print) for (const seed of seeds) console.log(`${randomProgram(seed)}// seed ${seed}\n`)
else await run(await loadToolchain(checkout))

async function run(toolchain) {
  const tally = { same: 0 }
  for (const seed of seeds) {
    const source = randomProgram(seed)
    const result = await compareBuilds(source, toolchain)
    tally[result.verdict] = (tally[result.verdict] ?? 0) + 1
    if (isFault(result) && shrink) report(seed, await shrunkFinding(seed, source, toolchain))
    else if (result.verdict !== "same")
      console.log(`seed ${seed}: ${result.verdict}`, ...(isFault(result) ? [] : result.actual))
  }
  const counts = Object.entries(tally).map(([verdict, times]) => `${verdict}: ${times}`)
  console.log(`${count} programs in ${Math.round(process.uptime())} s; ${counts.join(", ")}`)
  process.exitCode = tally.same === count ? 0 : 1
}

function report(seed, finding) {
  console.log(finding)
  if (!save) return
  mkdirSync(save, { recursive: true })
  writeFileSync(join(save, `seed-${seed}.ts`), finding)
}

function wholeNumber(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.")
  return Number(text)
}
