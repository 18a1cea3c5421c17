// The stock DeviceScript tools, unchanged, with a client that does what their dashboard does.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { connect } from "node:net"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import WebSocket from "ws"
import { inkAt } from "../../../sim/picture"
import { twinMessage } from "../../../sim/vm/jacdac"
import { Ink } from "../../../src/generated/inks"
import { openFirstModes } from "../../../src/snake/cartridge"
import { PROJECT_ROOT } from "../../../tools/folders"
import { writeNewGame } from "../../../tools/games/new-game"
import { BIN, DEVS, runProgram, startProgram } from "../../support/command"
import { sameBytes } from "../../support/display"
import { scratchFolder } from "../../support/scratch"
import { ShippedConsole } from "../../support/shipped-console"

const jacdac = createRequire(import.meta.url)("jacdac-ts")
const inProject = { cwd: PROJECT_ROOT }
const PATIENTLY = { timeout: 120_000, interval: 500 }

const isDashboardListening = () =>
  new Promise((resolve) => {
    const probe = connect(8081, "127.0.0.1", () => (probe.destroy(), resolve(true)))
    probe.on("error", () => resolve(false))
  })

/** Starts `devs devtools`, and joins its bus with a gamepad and an eye on the screen. */
async function openDashboard(options) {
  const devtools = await startProgram(process.execPath, [DEVS, "devtools"], /8082/, options)
  onTestFinished(devtools.stop)
  // It prints its ports before it listens on them.
  await expect.poll(isDashboardListening, PATIENTLY).toBe(true)

  const bus = new jacdac.JDBus([], { client: true, disableRoleManager: true })
  const gamepad = new jacdac.GamepadServer({
    variant: jacdac.GamepadVariant.Gamepad,
    buttonsAvailable: 0xff,
  })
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
    await gamepad.down(button)
    await gamepad.up(button)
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
