import { join } from "node:path"
import { writeWhole } from "../files"
import { cacheFolder } from "../folders"
import { InputError, messageOf } from "../input-error"
import { orElse } from "../or-else"
import { FIRMWARE_NAME, parseFirmware, readFirmware, TESTED_RELEASE } from "./firmware"
import type { FlashPages } from "./uf2"

const RELEASES = "https://github.com/microsoft/devicescript-pico/releases"
const TIMEOUT_MS = 30_000

/** The tested release and, in case no file was published for it, the newest. */
export const FIRMWARE_URLS: string[] = [
  `${RELEASES}/download/${TESTED_RELEASE}/${FIRMWARE_NAME}`,
  `${RELEASES}/latest/download/${FIRMWARE_NAME}`,
]

/** The stock firmware: from the cache, or else into it from the first of `urls` that has the file. */
export async function downloadFirmware(
  onStart: () => void,
  ...urls: string[]
): Promise<FlashPages> {
  const cached = join(cacheFolder(), FIRMWARE_NAME)
  const kept = orElse(() => readFirmware(cached), undefined)
  if (kept) return kept
  onStart()
  try {
    const file = await fetchFirst(urls)
    const pages = parseFirmware(FIRMWARE_NAME, file)
    // A cache that cannot be written only costs another download.
    orElse(() => writeWhole(cached, file), undefined)
    return pages
  } catch (error) {
    throw new InputError(
      `cannot download the firmware (${messageOf(error)}); get ${FIRMWARE_NAME} from ${urls[0]} and pass it with --firmware`,
    )
  }
}

async function fetchFirst([url, ...others]: string[]): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })
  if (response.ok) return Buffer.from(await response.arrayBuffer())
  await response.body?.cancel()
  if (response.status === 404 && others.length > 0) return fetchFirst(others)
  throw new Error(`HTTP ${response.status}`)
}
