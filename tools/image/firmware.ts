// The stock DeviceScript firmware, whose code an image holds unchanged.
import { MEGABYTE, readBytes } from "../files"
import { InputError } from "../input-error"
import { STORE_OFFSET } from "./store"
import { bytesAt, type FlashPages, parseUf2 } from "./uf2"

export const FIRMWARE_NAME = "devicescript-rp2040-pico.uf2"
export const TESTED_RELEASE = "v2.16.1"

interface Version {
  major: number
  minor: number
}

/** The compiler's bytecode. A runtime loads it if the major is the same and the minor no older. */
const BYTECODE: Version = { major: 2, minor: 16 }
/** The header of the empty program that the runtime carries, up to its minor and major version. */
const VERSION_MARK = Buffer.from("446576530a6e29f10000", "hex")

export const BOARD_CONFIG_OFFSET = 0xdc000
export const BOARD_CONFIG_BYTES = 2048
const PICO_PRODUCT_ID = Buffer.from([0x0c, 0x1f, 0x6e, 0x3f])
const MAX_UF2_BYTES = 32 * MEGABYTE

export function readUf2(path: string): FlashPages {
  return parseUf2(path, readBytes(path, MAX_UF2_BYTES))
}

export function readFirmware(path: string): FlashPages {
  return parseFirmware(path, readBytes(path, MAX_UF2_BYTES))
}

export function parseFirmware(name: string, file: Buffer): FlashPages {
  const pages = parseUf2(name, file)
  const config = bytesAt(pages, BOARD_CONFIG_OFFSET, BOARD_CONFIG_BYTES)
  if (!pages.has(0) || config.toString("latin1", 0, 4) !== "DCFG")
    throw new InputError(`${name}: not the DeviceScript firmware; use ${FIRMWARE_NAME}`)
  if (!config.includes(PICO_PRODUCT_ID))
    throw new InputError(`${name}: DeviceScript firmware for another board; use ${FIRMWARE_NAME}`)
  const runtime = runtimeOf(pages)
  if (runtime && (runtime.major !== BYTECODE.major || runtime.minor < BYTECODE.minor)) {
    throw new InputError(
      `${name}: its runtime is version ${nameOf(runtime)}, which cannot load this game's ${nameOf(BYTECODE)} bytecode, so the screen would stay dark; use release ${TESTED_RELEASE}`,
    )
  }
  return pages
}

/** Why firmware that was accepted may still not work, if it is not the tested runtime. */
export function doubtAbout(firmware: FlashPages): string | undefined {
  const runtime = runtimeOf(firmware)
  if (runtime?.minor === BYTECODE.minor) return undefined
  const found = runtime ? `is version ${nameOf(runtime)}` : "gives no version"
  return `the firmware's runtime ${found}; the game is tested on release ${TESTED_RELEASE}`
}

function runtimeOf(pages: FlashPages): Version | undefined {
  // A whole image may serve as firmware, and the program in its store has a header too.
  const code = bytesAt(pages, 0, STORE_OFFSET)
  const at = code.indexOf(VERSION_MARK)
  if (at < 0) return undefined
  const [minor, major] = code.subarray(at + VERSION_MARK.length)
  return { major, minor }
}

function nameOf({ major, minor }: Version): string {
  return `${major}.${minor}`
}
