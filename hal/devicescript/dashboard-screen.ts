// Jacdac's indexed-screen service, by which DeviceScript's own dashboard finds the picture. The
// library's server calls its methods by computed keys, which stops most of the optimiser's work.
import * as ds from "@devicescript/core"
import { INK_COUNT, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"

type Natives = typeof ds & {
  _onServerPacket(packet: ds.Packet): Promise<void>
  _serverSend(service: number, packet: ds.Packet): Promise<void>
}

const CONTROL_SERVICE = 0
const SCREEN_SERVICE = 1
const ANNOUNCE_INTERVAL_MS = 500
export const BITS_PER_PIXEL = 4

/** Made once: while another fiber may allocate much, the optimiser must free memory before every call. */
const announcement = [0, 0, 0, ds.IndexedScreen.spec.classIdentifier]

/** `colors` has three bytes for each ink, and is read whenever the dashboard asks. */
export function serveScreen(colors: Buffer): void {
  ;(ds as Natives)._onServerPacket = async (packet: ds.Packet): Promise<void> => {
    if (packet.isReport || packet.serviceIndex !== SCREEN_SERVICE) return
    ds.IndexedScreen.spec.assign(packet)
    const value = packet.spec && packet.isRegGet ? valueOf(packet.spec.name, colors) : undefined
    const reply = value === undefined ? packet.notImplemented() : packet.spec.encode(value)
    await (ds as Natives)._serverSend(SCREEN_SERVICE, reply)
  }
  announceForEver.start()
}

export async function sendPixels(pixels: Buffer): Promise<void> {
  await ds._twinMessage(`jd/${SCREEN_SERVICE}/pixels`, pixels)
}

async function announceForEver(): Promise<void> {
  const report = ds.Control.spec.lookup("announce").response as ds.PacketSpec
  // A count that has fallen tells the dashboard of a restart.
  for (let count = 1; ; count = Math.min(count + 1, ds.ControlAnnounceFlags.RestartCounterSteady)) {
    await ds.sleep(ANNOUNCE_INTERVAL_MS)
    announcement[0] = count
    await (ds as Natives)._serverSend(CONTROL_SERVICE, report.encode(announcement))
  }
}

function valueOf(register: string, colors: Buffer): number | Buffer | undefined {
  if (register === "width") return SCREEN_WIDTH_PX
  if (register === "height") return SCREEN_HEIGHT_PX
  if (register === "bitsPerPixel") return BITS_PER_PIXEL
  if (register === "intensity" || register === "upSampling") return 1
  if (register === "rotation" || register === "widthMajor") return 0
  if (register !== "palette") return undefined
  const padded = Buffer.alloc(4 * INK_COUNT)
  for (let ink = 0; ink < INK_COUNT; ink++) padded.blitAt(4 * ink, colors, 3 * ink, 3)
  return padded
}
