import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import { getSystemErrorMap } from "node:util"
import { InputError, messageOf } from "./input-error"

export const MEGABYTE = 1024 * 1024

/** Turns a failed file operation into one line, such as "a.txt: permission denied". */
export function fileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)
  return new InputError(`${path}: ${known?.[1] ?? messageOf(error)}`)
}

export function readBytes(path: string, limitBytes: number): Buffer {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new InputError(`${path}: is not a file`)
    if (stats.size > limitBytes) {
      throw new InputError(
        `${path}: is ${stats.size} bytes; the limit is ${limitBytes / MEGABYTE} MB`,
      )
    }
    return readFileSync(path)
  } catch (error) {
    throw fileError(path, error)
  }
}

export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    throw fileError(folder, error)
  }
}

/** Reads a text file of up to 1 MB, however it was saved. */
export function readText(path: string): string {
  return decodeText(readBytes(path, MEGABYTE))
}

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

/** The file that a path leads to through any symbolic links, whether or not it exists yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error
    const folder = followLinks(dirname(path))
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    return isLink ? followLinks(resolve(folder, readlinkSync(path))) : join(folder, basename(path))
  }
}

/** Writes the whole file or leaves the old one alone. A symbolic link is written through. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false })
    // Renaming over a device or a pipe, such as /dev/null, would replace it.
    if (existing && !existing.isFile()) return writeFileSync(path, data)
    const target = followLinks(path)
    const draft = `${target}.${process.pid}.part`
    mkdirSync(dirname(target), { recursive: true })
    try {
      writeFileSync(draft, data, { mode: existing?.mode })
      renameSync(draft, target)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch (error) {
    throw fileError(path, error)
  }
}
