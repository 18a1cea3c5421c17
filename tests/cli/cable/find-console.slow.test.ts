// Which device the command talks to. The ports and drives are those of a fake computer.
import { existsSync } from "node:fs"
import { dirname, join } from "node:path"
import { setImmediate } from "node:timers/promises"
import { expect, it, onTestFinished, vi } from "vitest"
import { attached, portNamed } from "../../../cli/cable/ports"
import { compile } from "../../../tools/compiler/compile"
import { Cable, ON_VM } from "../../support/cable"
import { FIRMWARE_IDS, serve, serveConsole, useFakeComputer } from "../../support/cable-command"
import { expectRefusal, ouroboros, standInFirmware } from "../../support/command"
import { V2 } from "../../support/saved-flash"
import { scratchFolder, writeScratch } from "../../support/scratch"

const computer = useFakeComputer()
const firmware = ["--firmware", writeScratch("firmware.uf2", standInFirmware())]
const attach = ({ address }, ids = FIRMWARE_IDS) => computer.ports.push({ path: address, ...ids })
const newDrive = () => dirname(writeScratch("INFO_UF2.TXT", "Board-ID: RPI-RP2\n"))
const backUp = (...flags) => ouroboros("backup", "--out", "saves.txt", ...flags)
const programOn = (cable) => cable.use(async ({ programName }) => programName)

async function serveStranger() {
  const bytecode = compile("src/main.ts", { "src/main.ts": "console.log(1)" }).bytecode
  bytecode.write("weather\0\0", bytecode.lastIndexOf("ouroboros"))
  return serve(new Cable(await ON_VM.start(bytecode, undefined, 2)))
}

it("updates the one console, and no other device", async () => {
  const [stranger, other, ours] = [
    await serveStranger(),
    await serveConsole(ON_VM),
    await serveConsole(ON_VM),
  ]
  attach(stranger)
  attach(other, { ...FIRMWARE_IDS, productId: "0005" })
  attach(ours)
  expect(await ouroboros("flash")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Updated the game on the Pajenicko Picopad"),
  })
  expect([other.sentBytes, ours.sentBytes > 100_000]).toEqual([0, true])
  expect(await programOn(stranger)).toBe("weather")
})

it("writes to another program's device only if it is named, with its board", async () => {
  const stranger = await serveStranger()
  attach(stranger)
  expectRefusal(await backUp(), "name it with --serial")
  expectRefusal(await ouroboros("flash", "--watch", "--board", "sprig"), "name it with --serial")
  expectRefusal(await ouroboros("flash", ...stranger.serial), "not running Ouroboros")
  const { stderr } = await ouroboros("flash", "--board", "sprig", "--wait", "0", ...firmware)
  expect(stderr).toContain("no RPI-RP2 drive appeared")
  expect(await programOn(stranger)).toBe("weather")
  expect(await ouroboros("flash", "--board", "sprig", ...stranger.serial)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('This replaces the program "weather"'),
  })
  expect(await programOn(stranger)).toBe("ouroboros")
})

it("finds a console whose update was cut short, and finishes it", async () => {
  const cable = await serveConsole(ON_VM)
  attach(cable)
  cable.pullWhen(() => cable.sentBytes > 50_000, { losesPower: true })
  expect(await ouroboros("flash")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^ouroboros: .*disconnected.*repeat the command\.\n$/m),
  })
  expect(await programOn(cable)).toBe("")
  expect((await ouroboros("flash")).status).toBe(0)
  expect(await programOn(cable)).toBe("ouroboros")
})

it("leaves a running console alone for a drive, --drive, --erase or --saves", async () => {
  const cable = await serveConsole(ON_VM)
  attach(cable)
  for (const flags of [["--erase"], ["--saves", writeScratch("saves.txt", V2)]]) {
    const { stderr } = await ouroboros("flash", "--wait", "0", ...firmware, ...flags)
    expect(stderr).toContain("no RPI-RP2 drive appeared")
  }
  const [named, mounted] = [newDrive(), newDrive()]
  await ouroboros("flash", "--drive", named, ...firmware)
  computer.drives.push(mounted)
  await ouroboros("flash", "--update", ...firmware)
  for (const drive of [named, mounted]) expect(existsSync(join(drive, "ouroboros.uf2"))).toBe(true)
  expect(cable.sentBytes).toBe(0)
})

it("says that there is no console, or that there are two", async () => {
  for (const args of [["logs"], ["flash", "--watch"], ["restore", writeScratch("s.txt", V2)]])
    expectRefusal(await ouroboros(...args), "no running console was found")
  const two = [await serveConsole(ON_VM), await serveConsole(ON_VM)]
  two.forEach((cable) => attach(cable))
  expectRefusal(await ouroboros("flash"), `several consoles (${two[0].address}, ${two[1].address})`)
})

it("still flashes through a drive where ports cannot be listed", async () => {
  vi.mocked(attached.serialPorts).mockRejectedValue(new Error("spawn udevadm ENOENT"))
  expectRefusal(await backUp(), "cannot be listed (spawn udevadm ENOENT)")
  const { stderr } = await ouroboros("flash", "--wait", "0", ...firmware)
  expect(stderr).toContain("no RPI-RP2 drive appeared")
})

it("says that a port is busy, silent, missing or no port at all", async () => {
  const cable = await serveConsole(ON_VM)
  const holder = await portNamed(cable.address).open({ onData() {}, onGone() {} })
  expectRefusal(await backUp(...cable.serial), "busy")
  await holder.close()
  expect((await backUp(...cable.serial)).status).toBe(0)

  cable.device.runFor = () => {}
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] })
  onTestFinished(() => void vi.useRealTimers())
  const silent = backUp(...cable.serial)
  while (vi.getTimerCount() === 0) await setImmediate()
  vi.advanceTimersByTime(5000)
  expectRefusal(await silent, "the device does not answer")
  expectRefusal(await backUp("--serial", join(scratchFolder(), "ttyACM0")), "no such port")
  expectRefusal(await backUp("--serial", writeScratch("text", "")), "as a serial port")
})

it.each([
  [["--serial", "tcp://127.0.0.1:99999"], "It must be a device"],
  [["--serial", "tcp://127.0.0.1"], "It must be a device"],
  [["--serial", "x", "--erase"], "cannot be used with"],
  [["--watch", "--drive", "x"], "cannot be used with"],
])("refuses flash %j", async (flags, cause) => {
  expectRefusal(await ouroboros("flash", ...flags), cause)
})
