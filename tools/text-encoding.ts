// Text as people save it. The page uses this too.

/** UTF-8, UTF-16 or Windows-1252 in; composed accents and "\n" line ends out. */
export function decodeText(bytes: Uint8Array): string {
  return decodeCharacters(bytes)
    .replace(/\ufeff/g, "")
    .replace(/\r\r?\n|\r/g, "\n")
    .normalize("NFC")
}

// Node 20's own windows-1252 decoder reads this range as Latin-1 control codes.
const WINDOWS_1252_FROM_0X80 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ"

function decodeCharacters(bytes: Uint8Array): string {
  // Our files start with an ASCII character, so a zero byte betrays UTF-16 without a BOM.
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes)
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder("utf-16be").decode(bytes)
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes)
  } catch {
    return Array.from(
      bytes,
      (byte) => WINDOWS_1252_FROM_0X80[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("")
  }
}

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
    character > "\xff" ? 0x80 + WINDOWS_1252_FROM_0X80.indexOf(character) : character.charCodeAt(0)
  const once = text.replace(SAVED_TWICE, (run) =>
    new TextDecoder().decode(Uint8Array.from(run, byteOf)),
  )
  return once === text ? text : undoEncoding(once)
}
