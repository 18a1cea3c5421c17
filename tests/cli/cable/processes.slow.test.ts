// The commands that go on running, as processes, and the real serialport on a pseudo-terminal.
import { spawnSync } from "node:child_process"
import { once } from "node:events"
import { chmodSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import { portNamed } from "../../../cli/cable/ports"
import { buildProgram } from "../../../tools/build-program"
import { requirePackage } from "../../../tools/folders"
import { orElse } from "../../../tools/or-else"
import { keepLines } from "../../../cli/cable/line-tables"
import { Cable, KINDS, ON_FIRMWARE, ON_VM } from "../../support/cable"
import { serve, serveConsole, startOuroboros, useFakeComputer } from "../../support/cable-command"
import { BIN, expectRefusal, json, ouroboros } from "../../support/command"
import { runProgram, spawnOuroboros, startProgram } from "../../support/command"
import { BOOTROM, hasFirmware } from "../../support/emulator"
import { OPEN } from "../../support/mazes"
import { addToGame, newGame } from "../../support/own-games"
import { hexesOf, RECORDS, V2 } from "../../support/saved-flash"
import { scratchFolder, writeScratch } from "../../support/scratch"

useFakeComputer()
const hasTerminal = !spawnSync("socat", ["-V"]).error && orElse(() => requirePackage("serialport"))

const CRASH = 'if (stage.clock.nowMs() >= 0) throw new Error("a mole fell")'

async function terminalTo({ address }) {
  const path = join(scratchFolder(), "tty")
  const args = ["-d", "-d", "pty,link=tty,raw,echo=0", `${address.replace("//", "")},nodelay`]
  const socat = await startProgram("socat", args, /data transfer loop/, { cwd: join(path, "..") })
  onTestFinished(() => socat.child.signalCode || socat.stop())
  return [path, socat]
}

for (const kind of KINDS) {
  describe.skipIf(kind.isMissing)(`on ${kind.name}`, () => {
    it("logs prints console.log and a crash's file and line, and outlasts a restart", async () => {
      const game = newGame()
      const line = addToGame(game, `console.log("dig \\x1b[2J", 7); ${CRASH}`)
      const program = buildProgram(kind.target(), { game: [game] })
      keepLines(program)
      const cable = await serve(new Cable(await kind.start(program.bytecode)))
      const logs = await startOuroboros(["logs", ...cable.serial], /Listening/)
      const crash = new RegExp(
        `^dig \\\\u001b\\[2J 7\n[^]*a mole fell\n.*src/game\\.ts:${line}\\)`,
        "m",
      )
      await logs.until(crash)
      await cable.device.restart()
      await logs.until(new RegExp(`has gone[^]*${crash.source}`, "m"))
      expect(logs.output).not.toMatch(/SPI|usb:|warning/)
    })

    it("flash --watch deploys each edit, and outlasts a bad one", async () => {
      const [cable, maze] = [await serveConsole(kind), writeScratch("mine.txt", OPEN)]
      const watch = await startOuroboros(
        ["flash", "--watch", "--mazes", maze, ...cable.serial],
        /Watching/,
      )
      writeFileSync(maze, "###")
      await watch.until(/mine\.txt:1/)
      cable.sentBytes = 0
      writeFileSync(maze, `name: Second\n\n${OPEN}`)
      await watch.until(/Updated[^]*mine\.txt:1[^]*Updated/)
      expect(cable.sentBytes).toBeGreaterThan(100_000)
    })

    it.skipIf(!hasTerminal)("every job works through a pseudo-terminal", async () => {
      const cable = await serveConsole(kind)
      const [path, socat] = await terminalTo(cable)
      const run = (...args) => spawnOuroboros(...args, "--serial", path)
      const out = join(scratchFolder(), "saves.txt")
      expect(await run("restore", writeScratch("saves.txt", V2))).toMatchObject({ status: 0 })
      expect(await run("flash")).toMatchObject({ status: 0 })
      expect(await run("backup", "--out", out)).toMatchObject({ status: 0 })
      expect([readFileSync(out, "utf8"), hexesOf(cable.device.settings())]).toEqual([V2, RECORDS])

      const holder = await portNamed(path).open({ onData() {}, onGone() {} })
      expectRefusal(await run("logs"), "the port is busy")
      await holder.close()
      cable.sentBytes = 0
      cable.pullWhen(() => cable.sentBytes > 50_000 && (socat.stop(), true))
      expect(await run("flash")).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("disconnected"),
      })
    })
  })
}

it.skipIf(!hasTerminal)("says that a port is not permitted", async () => {
  const [path] = await terminalTo(await serveConsole(ON_VM))
  chmodSync(path, 0)
  // Root may open anything, until it gives that right up.
  const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : []
  const [file, ...args] = [...asUser, process.execPath, BIN, "backup", "--out", "saves.txt"]
  const result = await runProgram(file, [...args, "--serial", path], { cwd: scratchFolder() })
  expectRefusal(result, "permission denied; on Linux, join")
})

it("loads neither jacdac-ts nor serialport for another command", async () => {
  const loadedBy = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], {
      env: { ...process.env, NODE_DEBUG: "esm,module" },
      encoding: "utf8",
      maxBuffer: Infinity,
    }).stderr
  const names = /(Storing|load) \S*node_modules\/(jacdac-ts|serialport)\//g
  const found = (text) => [...new Set([...text.matchAll(names)].map((match) => match[2]))]
  expect(found(loadedBy("boards"))).toEqual([])
  expect(found(loadedBy("logs", "--serial", join(scratchFolder(), "none")))).toEqual([
    "jacdac-ts",
    "serialport",
  ])
})

describe.skipIf(!hasFirmware)("on the firmware alone", () => {
  it("flash --watch prints each program's log, with the lines of that program", async () => {
    const [cable, game] = [await serveConsole(ON_FIRMWARE), newGame()]
    addToGame(game, 'console.log("first")')
    const watch = await startOuroboros(
      ["flash", "--watch", "--game", game, ...cable.serial],
      /^first$/m,
    )
    const line = addToGame(game, CRASH)
    await watch.until(new RegExp(`a mole fell\n.*src/game\\.ts:${line}\\)`))
    expect(watch.output).not.toContain("SPI")
  })

  it("emulate --serial-listen serves one client after another, until it is stopped", async () => {
    const [image, flash, out] = ["game.uf2", "flash.bin", "saves.txt"].map((name) =>
      join(scratchFolder(), name),
    )
    const board = ["--board", "sprig"]
    await ouroboros("build", ...board, "--firmware", process.env.OUROBOROS_FIRMWARE, "--out", image)
    const flags = [...board, "--bootrom", BOOTROM, "--flash", flash, "--serial-listen"]
    const emulator = await startOuroboros(["emulate", image, ...flags, "0"], /tcp:\S+:(\d+)\n/)
    const [address, port] = emulator.match
    expectRefusal(await ouroboros("emulate", image, ...flags, port), "address already in use")
    for (const args of [
      ["restore", writeScratch("saves.txt", V2)],
      ["flash"],
      ["backup", "--out", out],
    ])
      expect(await ouroboros(...args, "--serial", address.trim())).toMatchObject({ status: 0 })
    expect(readFileSync(out, "utf8")).toBe(V2)
    emulator.child.kill("SIGINT")
    expect(await once(emulator.child, "exit")).toEqual([0, null])
    expect(await json("saves", flash)).toEqual(await json("saves", out))
    expectRefusal(await ouroboros("logs", "--serial", address.trim()), "connection refused")
  })
})
