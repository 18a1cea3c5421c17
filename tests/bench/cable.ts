// Jobs over USB, from opening the port to closing it, in emulated time.
import { builtInKeys } from "../../sim/saves/built-in-keys"
import { buildProgram } from "../../tools/build-program"
import { ON_FIRMWARE, startConsole } from "../support/cable"
import { figure } from "./figures"
import { fullStore, largestContent } from "./fullest"
import { UPDATE_OVER_USB_SECONDS } from "./targets"

export async function cable() {
  const [builtIn, settings] = [await builtInKeys(), await fullStore()]
  const { own } = largestContent("picopad", "castle")
  const { bytecode } = buildProgram(ON_FIRMWARE.target(), own)
  const usb = await startConsole(ON_FIRMWARE, { settings })
  const { device } = usb
  const secondsOf = async (job) => {
    const startMs = device.nowMs()
    await usb.use(job)
    return (device.nowMs() - startMs) / 1000
  }
  let backup
  const backingUp = await secondsOf(async (found) => (backup = await found.backUp(builtIn)))
  // As `flash` does, it copies the saves first.
  const updating = await secondsOf((found) =>
    found.update(
      bytecode,
      () => {},
      () => found.read(builtIn.keys),
    ),
  )
  const [startedMs, seen] = [device.nowMs(), device.board.frames.length]
  device.board.leads.lastSignOfLifeMs = startedMs
  device.board.runUntil(() => device.board.frames.slice(seen).some(({ isRepaint }) => isRepaint))
  const toTitle = updating + (device.nowMs() - startedMs) / 1000
  device.runFor(2000)
  await usb.use((found) => found.restore(new Map(), builtIn, () => {}))
  const restoring = await secondsOf((found) => found.restore(backup.settings, builtIn, () => {}))
  return [
    figure(
      "an update with the largest program and a full store",
      updating,
      "s",
      UPDATE_OVER_USB_SECONDS,
    ),
    figure("the same, until the title is drawn", toTitle, "s", UPDATE_OVER_USB_SECONDS),
    figure("a backup of a full store", backingUp, "s"),
    figure("a restore of it", restoring, "s"),
  ]
}
