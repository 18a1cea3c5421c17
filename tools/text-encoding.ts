// Text as people save it. The page uses this too.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js"
import { windows1252fromString, windows1252toString } from "@exodus/bytes/single-byte.js"
import { utf8toString } from "@exodus/bytes/utf8.js"
import { orElse } from "./or-else"

/** UTF-8, UTF-16 or Windows-1252 in; composed accents and "\n" line ends out. */
export function decodeText(bytes: Uint8Array): string {
  return tidyText(new TextDecoder(encodingOf(bytes)).decode(bytes))
}

export function tidyText(text: string): string {
  return text
    .replace(/\ufeff/g, "")
    .replace(/\r\r?\n|\r/g, "\n")
    .normalize("NFC")
}

/** Our files start with an ASCII character, so a zero byte betrays UTF-16 without a BOM. */
function encodingOf(bytes: Uint8Array): string {
  const marked = getBOMEncoding(bytes)
  if (marked && marked !== "utf-8") return marked
  if (bytes[0] * bytes[1] === 0 && bytes[0] !== bytes[1]) return bytes[0] ? "utf-16le" : "utf-16be"
  return orElse(() => utf8toString(bytes), undefined) === undefined ? "windows-1252" : "utf-8"
}

const WINDOWS_1252_FROM_0X80 = windows1252toString(
  Uint8Array.from({ length: 32 }, (_, at) => 0x80 + at),
)

/**
 * The UTF-8 of Western letters and punctuation, when read as Windows-1252. Other lead bytes are
 * left out, since sound French can look like them: é, a no-break space and » is one.
 */
const FOLLOWER = `[\u0080-\u00bf${WINDOWS_1252_FROM_0X80}]`
const SAVED_TWICE = new RegExp(`[ÂÃÅ]${FOLLOWER}|â[€‚†\u0080\u0082]${FOLLOWER}|^ï»¿`, "g")

/** Undoes a second encoding as UTF-8, so that "Ã©tÃ©" is "été" again. */
export function repairAccents(text: string, warn: (line: number, cause: string) => void): string {
  const repairLine = (line: string, index: number): string => {
    const [garbled] = line.match(SAVED_TWICE) ?? []
    if (!garbled) return line
    const example = `"${garbled}" is read as "${undoEncoding(garbled)}"`
    warn(index + 1, `accents saved twice as UTF-8 are repaired: ${example}`)
    // The second half of "à" is a no-break space, which editors turn into a plain one.
    return undoEncoding(line).replace(/Ã(?: (?= )|(?= ))/g, "à")
  }
  return text.split("\n").map(repairLine).join("\n")
}

function undoEncoding(text: string): string {
  const byteOf = (character: string): number =>
    character > "\xff" ? windows1252fromString(character)[0] : character.charCodeAt(0)
  const once = text.replace(SAVED_TWICE, (run) =>
    new TextDecoder().decode(Uint8Array.from(run, byteOf)),
  )
  return once === text ? text : undoEncoding(once)
}
