// The games do the same on Node, on the plain bytecode and on the optimised bytecode: through the
// tour of golden pictures, and then through seeded random presses from wherever each chapter ends.
import { readFileSync } from "node:fs"
import { beforeAll, expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { checksum } from "../../../src/engine/checksum"
import { Dice } from "../../../src/engine/dice"
import { compileCached, optimizeCached } from "../../../tools/compiler/cache"
import { outputOf } from "../../support/bare-vm"
import { outputCutToFit } from "../../support/cut-to-fit"
import { Step } from "../../support/script"
import { ShippedConsole } from "../../support/shipped-console"
import { TOUR } from "../../support/tour"

const BLANK_SCRIPT = Buffer.alloc(50_000, "a script goes here")
const RANDOM_PRESSES = 150
const LIMIT_MS = 10_000_000
const sum = (bytes) => checksum(bytes, 0, bytes.length)

let plain, optimized
beforeAll(() => {
  const source = readFileSync(new URL("../../support/script.ts", import.meta.url), "utf8")
  plain = compileCached("tests/support/scripted-console.ts", {
    "tests/support/script.ts": source.replace("`00`", `\`${BLANK_SCRIPT.toString("hex")}\``),
  })
  optimized = optimizeCached(plain)
})

/** Plays on Node. Returns what was done as a script, and what the VM must print for it. */
async function record(chapter, dice, presses) {
  const settings = await chapter.settings()
  const script = []
  const expected = []
  const add = (...numbers) => script.push(Buffer.from(Uint32Array.from(numbers).buffer))
  const addBytes = (bytes) => add(bytes.length) && script.push(Buffer.from(bytes))
  const spy = (object, name, note) => {
    const original = object[name].bind(object)
    object[name] = (...given) => (note(...given), original(...given))
  }
  add(settings.size)
  for (const [key, value] of settings) [Buffer.from(key), value].forEach(addBytes)

  const player = await ShippedConsole.start({ storage: new MemoryStorage(settings) })
  const { buttons, clock, speaker, storage } = player.handheld
  add(Step.RunUntil, clock.limitMs)
  expected.push(...speaker.playedHz.map((hz) => `tone ${hz}`))
  spy(buttons, "update", (mask) => add(Step.Buttons, mask))
  spy(player.stage, "run", (endMs) => add(Step.RunUntil, endMs))
  spy(speaker, "tone", (hz) => expected.push(`tone ${hz}`))
  spy(storage, "write", (key, value) => expected.push(`write ${key} ${sum(value)}`))
  const shoot = () => {
    add(Step.Picture)
    expected.push(`picture ${sum(player.frame.inks)} ${sum(player.frame.palette)}`)
  }
  player.checksRedraw = false
  await chapter.walk(player, shoot)
  for (let press = 0; press < presses; press++) {
    await (await player.tap("UDLRUDLRAAABP"[dice.below(13)])).wait(dice.below(300))
    if (press % 5 === 0) shoot()
  }
  add(Step.End)
  return { script: Buffer.concat(script), expected: [...expected, "done"], storage }
}

function playing(script, program) {
  const bytecode = Buffer.from(program.bytecode)
  expect(script.length).toBeLessThan(BLANK_SCRIPT.length)
  bytecode.set(script, bytecode.indexOf(BLANK_SCRIPT))
  return { ...program, bytecode }
}

it.each(Object.keys(TOUR).map((name, at) => [name, at + 1]))("%s", async (name, seed) => {
  const { script, expected } = await record(TOUR[name], new Dice(seed), RANDOM_PRESSES)
  expect(await outputOf(playing(script, optimized), LIMIT_MS), "optimised").toEqual(expected)

  // In one run, the presses can reach more plain code than the VM holds. So it restarts half way.
  const dice = new Dice(seed)
  const first = await record(TOUR[name], dice, RANDOM_PRESSES / 2)
  const restart = { settings: () => first.storage.values, walk() {} }
  for (const leg of [first, await record(restart, dice, RANDOM_PRESSES / 2)])
    expect(await outputCutToFit(playing(leg.script, plain), LIMIT_MS), "plain").toEqual(
      leg.expected,
    )
})
