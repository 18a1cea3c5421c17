// The stock DeviceScript tools, unchanged, with a client that does what their dashboard does. Their
// ports are fixed, so every test that starts them is in this one file.
import { spawnSync } from "node:child_process"
import { once } from "node:events"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { connect, createServer } from "node:net"
import { join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import WebSocket from "ws"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { inkAt } from "../../../sim/picture"
import { twinMessage } from "../../../sim/vm/jacdac"
import { Ink } from "../../../src/generated/inks"
import { openFirstModes } from "../../../src/snake/cartridge"
import { PROJECT_ROOT } from "../../../tools/folders"
import { writeNewGame } from "../../../tools/games/new-game"
import { formatSavedFlash, readSavedFlash } from "../../../tools/saves/saved-flash"
import { SETTINGS } from "../../support/backups"
import {
  BIN,
  DEVS,
  expectRefusal,
  ouroboros,
  runProgram,
  startProgram,
} from "../../support/command"
import { sameBytes } from "../../support/display"
import { scratchFolder, writeScratch } from "../../support/scratch"
import { ShippedConsole } from "../../support/shipped-console"

const jacdac = createRequire(import.meta.url)("jacdac-ts")
const inProject = { cwd: PROJECT_ROOT }
const TILTS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] }
const PATIENTLY = { timeout: 120_000, interval: 500 }

const isDashboardListening = () =>
  new Promise((resolve) => {
    const probe = connect(8081, "127.0.0.1", () => (probe.destroy(), resolve(true)))
    probe.on("error", () => resolve(false))
  })

async function openDashboard(options) {
  const devtools = await startProgram(process.execPath, [DEVS, "devtools"], /8082/, options)
  onTestFinished(devtools.stop)
  // It prints its ports before it listens on them.
  await expect.poll(isDashboardListening, PATIENTLY).toBe(true)
  return await joinBus()
}

/** With a gamepad, and an eye on the screen. It asks for no page, which would come from the internet. */
async function joinBus() {
  const bus = new jacdac.JDBus([], { client: true, disableRoleManager: true })
  // The one that the dashboard starts for a gamepad's role: a stick, A and B.
  const [gamepad] = jacdac.serviceProviderDefinitionFromServiceClass(jacdac.SRV_GAMEPAD).services()
  bus.addServiceProvider(new jacdac.JDServerServiceProvider("pad", [gamepad]))
  let pixels = Buffer.alloc(0)
  const socket = new WebSocket("ws://127.0.0.1:8081/")
  socket.on("message", (frame, isBinary) => {
    if (!isBinary) return
    const message = twinMessage(frame)
    if (message?.topic.endsWith("/pixels")) pixels = message.data
    else if (!message) bus.processFrame(new Uint8Array(frame), "devtools")
  })
  await new Promise((resolve) => socket.on("open", resolve))
  bus.on(jacdac.FRAME_SEND, (frame) => socket.send(frame))
  bus.start()
  onTestFinished(async () => {
    await bus.dispose()
    socket.terminate()
  })
  const tap = async (button) => {
    const tilt = TILTS[jacdac.GamepadButtons[button]]
    await (tilt ? gamepad.updateDirection(...tilt) : gamepad.down(button))
    await (tilt ? gamepad.updateDirection(0, 0) : gamepad.up(button))
  }
  return { bus, tap, pixels: () => pixels }
}

it("devs build, devtools and vm run the game, and a Jacdac gamepad plays it", async () => {
  expect((await runProgram(process.execPath, [DEVS, "build"], inProject)).status).toBe(0)
  const { bus, tap, pixels } = await openDashboard(inProject)
  const vm = await startProgram(
    process.execPath,
    [DEVS, "vm", "--devtools", "--stateless"],
    /./,
    inProject,
  )
  onTestFinished(vm.stop)

  const managers = () => bus.services({ serviceClass: jacdac.SRV_DEVICE_SCRIPT_MANAGER })
  await expect.poll(() => managers().length, PATIENTLY).toBe(1)
  const bytecode = readFileSync(join(PROJECT_ROOT, ".devicescript/bin/bytecode.devs"))
  await jacdac.OutPipe.sendBytes(
    managers()[0],
    jacdac.DeviceScriptManagerCmd.DeployBytecode,
    new Uint8Array(bytecode),
  )
  await expect.poll(() => pixels().length, PATIENTLY).toBe((80 * 64) / 2)
  await expect
    .poll(() => bus.services({ serviceClass: jacdac.SRV_INDEXED_SCREEN }).length, PATIENTLY)
    .toBe(1)
  const [screen] = bus.services({ serviceClass: jacdac.SRV_INDEXED_SCREEN })
  const read = async (name) => {
    const register = screen.register(jacdac.IndexedScreenReg[name])
    await register.refresh().catch(() => {})
    return register.data && [...register.data.subarray(0, 8)]
  }
  await expect.poll(() => read("Width"), PATIENTLY).toEqual([80, 0])
  await expect.poll(() => read("BitsPerPixel"), PATIENTLY).toEqual([4])
  await expect.poll(() => read("Palette"), PATIENTLY).toEqual([0, 0, 0, 0, 255, 255, 255, 0])
  // Left leaves the title, and does nothing in the menu.
  const menu = (await (await ShippedConsole.start({ games: [openFirstModes] })).tap("L")).frame.inks
  const pressAndLook = async () => {
    await tap(jacdac.GamepadButtons.Left)
    return sameBytes(pixels(), menu)
  }
  expect(sameBytes(pixels(), menu)).toBe(false)
  await expect.poll(pressAndLook, PATIENTLY).toBe(true)
})

it("devs run plays what `build --simulator` wrote of a new game", async () => {
  const inGame = { cwd: scratchFolder() }
  writeNewGame(inGame.cwd)
  const build = [BIN, "build", "--game", ".", "--simulator", "--out", "game.devs"]
  expect((await runProgram(process.execPath, build, inGame)).status).toBe(0)
  const { tap, pixels } = await openDashboard(inGame)
  const vm = await startProgram(process.execPath, [DEVS, "run", "game.devs"], /deployed/, inGame)
  onTestFinished(vm.stop)
  const startAndLook = async () => {
    await tap(jacdac.GamepadButtons.A)
    return inkAt({ inks: pixels() }, 3, 8)
  }
  await expect.poll(startAndLook, PATIENTLY).toBe(Ink.Mist)
})

describe("play --devtools", () => {
  /** Loaded into every process: notes its id, and each host that it turns to. Only loopback is let through. */
  const WITNESS = `
    const note = (line) => require("fs").appendFileSync(process.env.WITNESS_LOG, line + "\\n")
    note("pid " + process.pid)
    const { prototype } = require("net").Socket
    const { connect } = prototype
    prototype.connect = function (...args) {
      const [first, second] = args.flat()
      const host = first.host ?? second
      note("host " + host)
      if (host !== "127.0.0.1") throw new Error("not loopback")
      return connect.apply(this, args)
    }`

  async function play(flags = [], home = scratchFolder()) {
    const log = writeScratch("log", "")
    const env = {
      // None of the variables by which the stock tools know a test, and skip their check for updates.
      PATH: process.env.PATH,
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME,
      XDG_DATA_HOME: home,
      XDG_CONFIG_HOME: home,
      NODE_OPTIONS: `--require ${JSON.stringify(writeScratch("witness.cjs", WITNESS))}`,
      WITNESS_LOG: log,
    }
    const args = [BIN, "play", "--devtools", "--no-open", ...flags]
    const command = await startProgram(process.execPath, args, /Ouroboros is at.*\n/, {
      env,
      cwd: home,
    })
    const noted = (kind) => readFileSync(log, "utf8").match(new RegExp(`(?<=^${kind} ).*`, "gm"))
    const running = () => noted("pid").map(Number).filter(isRunning)
    onTestFinished(() => running().forEach((pid) => process.kill(pid, "SIGKILL")))
    return { command, home, noted, running }
  }

  /** A process that has ended keeps its id until it is collected, which for an orphan may be never. */
  const isRunning = (pid) =>
    /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim())

  const savesIn = (home) =>
    readSavedFlash(readFileSync(join(home, "ouroboros/saves.txt"), "utf8")).settings

  it("plays the whole program, keeps its saves, stays on loopback and stops the tools", async () => {
    const { command, home, noted, running } = await play([
      "--saves",
      writeScratch("saves.txt", formatSavedFlash(SETTINGS)),
    ])
    await expect.poll(() => command.output).toContain("dashboard loads from the internet")
    expect(command.output).toContain("http://127.0.0.1:8081/")
    const { tap, pixels } = await joinBus()
    const stored = new Map([...SETTINGS].map(([key, value]) => [key, Buffer.from(value)]))
    const node = await ShippedConsole.start({ storage: new MemoryStorage(stored) })
    const looksAlike = () => sameBytes(pixels(), node.frame.inks)
    await node.tap("L")
    await expect
      .poll(async () => looksAlike() || void (await tap(jacdac.GamepadButtons.Left)), PATIENTLY)
      .toBe(true)
    const tapBoth = async (name) => {
      await Promise.all([node.tap(name[0]), tap(jacdac.GamepadButtons[name])])
      await expect.poll(looksAlike, { ...PATIENTLY, interval: 50 }).toBe(true)
    }
    // What a bare `devs build` leaves out comes after Maze.
    const seen = []
    while (seen.at(-1) !== "Options") {
      await tapBoth("Down")
      seen.push(node.labels[node.scene.cursor])
    }
    expect(seen).toEqual(expect.arrayContaining(["Portals", "Duel", "Castle"]))
    for (const name of ["A", "Right", "B"]) await tapBoth(name)
    await expect.poll(() => savesIn(home), PATIENTLY).not.toEqual(SETTINGS)

    expect(running()).toHaveLength(3)
    process.kill(-command.child.pid, "SIGINT")
    expect(await once(command.child, "exit")).toEqual([0, null])
    expect(running()).toEqual([])
    expect(formatSavedFlash(savesIn(home))).toBe(formatSavedFlash(stored))
    expect(new Set(noted("host"))).toEqual(new Set(["127.0.0.1"]))
    // The check for updates starts by making a folder of its own.
    expect(readdirSync(home)).toEqual(["ouroboros"])
  })

  it("with --watch, runs each edit, and names the line of a crash or an error", async () => {
    const game = scratchFolder()
    writeNewGame(game)
    const { command, running } = await play(["--watch", "--game", game])
    const path = join(game, "src/game.ts")
    const source = readFileSync(path, "utf8")
    writeFileSync(path, `missing()\n${source}`)
    await expect.poll(() => command.output, PATIENTLY).toMatch(/game\.ts:1:.*missing/)
    writeFileSync(path, `\nif (Math.random() < 2) throw new Error("boom")\n${source}`)
    await expect.poll(() => command.output, PATIENTLY).toMatch(/boom[^]*game\.ts:2\)/)

    // Even a command that is killed outright leaves nothing behind.
    command.child.kill("SIGKILL")
    await expect.poll(running, PATIENTLY).toEqual([])
  })

  it("ends, and stops the other tool, if one of them dies", async () => {
    const { command, running } = await play()
    process.kill(running()[1], "SIGKILL")
    expect(await once(command.child, "close")).toEqual([1, null])
    expect(command.output).toContain("ouroboros: `devs devtools` has stopped (SIGKILL)")
    expect(running()).toEqual([])
  })

  it.each([8081, 8082, 8083])("refuses to start if port %i is taken", async (port) => {
    const blocker = createServer().listen(port, "127.0.0.1")
    await once(blocker, "listening")
    onTestFinished(() => once(blocker.close(), "close"))
    const refusal = await ouroboros("play", "--devtools", "--no-open")
    expectRefusal(refusal, `need port ${port} (address already in use)`)
  })
})
