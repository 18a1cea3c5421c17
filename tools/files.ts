import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import { getSystemErrorMap } from "node:util"
import { sync as writeAtomically } from "write-file-atomic"
import { InputError, messageOf } from "./input-error"
import { decodeText } from "./text-encoding"

export const MEGABYTE = 1024 * 1024
const NOT_PLAIN_TEXT = "is rich text, from a word processor; save it as plain text (.txt)"

/** Turns a failed file operation into one line, such as "a.txt: permission denied". */
export function fileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error
  return new InputError(`${path}: ${reasonOf(error)}`)
}

export function reasonOf(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)
  return known?.[1] ?? messageOf(error)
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

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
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
  const text = decodeText(readBytes(path, MEGABYTE))
  if (text.startsWith("{\\rtf") || text.startsWith("PK\x03\x04"))
    throw new InputError(`${path}: ${NOT_PLAIN_TEXT}`)
  return text
}

/** What to say after the name of a file that should have been a .txt. */
export function adviceOnFormat(name: string): string {
  return /\.(rtfd?|docx?|odt|pages)$/i.test(name) ? NOT_PLAIN_TEXT : "does not end in .txt"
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
    mkdirSync(dirname(target), { recursive: true })
    writeAtomically(target, typeof data === "string" ? data : Buffer.from(data))
  } catch (error) {
    throw fileError(path, error)
  }
}
