import { existsSync } from "node:fs"
import { join } from "node:path"
import { MEGABYTE, readBytes, writeWhole } from "../files"
import { cacheFolder } from "../folders"
import { InputError, messageOf } from "../input-error"
import { type FlashPages, parseUf2 } from "./uf2"

const FIRMWARE_NAME = "devicescript-rp2040-pico.uf2"
const FIRMWARE_URL = `https://github.com/microsoft/devicescript-pico/releases/latest/download/${FIRMWARE_NAME}`

const DOWNLOAD_TIMEOUT_MS = 30_000
const BOARD_CONFIG_OFFSET = 0xdc000
const BOARD_CONFIG_BYTES = 2048
const PICO_PRODUCT_ID = Buffer.from([0x0c, 0x1f, 0x6e, 0x3f])

export function readUf2(path: string): FlashPages {
  return parseUf2(path, readBytes(path, 32 * MEGABYTE))
}

export function readFirmware(path: string): FlashPages {
  return checkFirmware(path, readUf2(path))
}

/** The stock firmware: from the cache, or else downloaded into it. */
export async function downloadFirmware(
  onStart: () => void,
  url: string = FIRMWARE_URL,
): Promise<FlashPages> {
  const cached = join(cacheFolder(), FIRMWARE_NAME)
  if (existsSync(cached)) return readFirmware(cached)
  onStart()
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) })
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    const file = Buffer.from(await response.arrayBuffer())
    const pages = checkFirmware(FIRMWARE_NAME, parseUf2(FIRMWARE_NAME, file))
    writeWhole(cached, file)
    return pages
  } catch (error) {
    throw new InputError(
      `cannot download the firmware (${messageOf(error)}); get ${FIRMWARE_NAME} from ${url} and pass it with --firmware`,
    )
  }
}

function checkFirmware(name: string, pages: FlashPages): FlashPages {
  const config = Buffer.concat(
    [...pages]
      .filter(
        ([offset]) =>
          offset >= BOARD_CONFIG_OFFSET && offset < BOARD_CONFIG_OFFSET + BOARD_CONFIG_BYTES,
      )
      .map(([, page]) => page),
  )
  if (!pages.has(0) || config.toString("latin1", 0, 4) !== "DCFG") {
    throw new InputError(`${name}: not the DeviceScript firmware; use ${FIRMWARE_NAME}`)
  }
  if (!config.includes(PICO_PRODUCT_ID)) {
    throw new InputError(`${name}: DeviceScript firmware for another board; use ${FIRMWARE_NAME}`)
  }
  return pages
}
