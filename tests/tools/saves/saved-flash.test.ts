import { gunzipSync } from "node:zlib"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { base64Of, bytesOfHex } from "../../../tools/saves/bytes"
import { formatSavedFlash, readSavedFlash } from "../../../tools/saves/saved-flash"
import { readStoreIndex, writeStoreIndex } from "../../../tools/saves/store-index"
import { fixture } from "../../support/fixtures"
import { hexesOf, RECORDS, V2 } from "../../support/saved-flash"

const V1 = gunzipSync(fixture("flash-v1.txt.gz")).toString()

const settingsOf = (hexes) =>
  new Map(Object.entries(hexes).map(([key, hex]) => [key, bytesOfHex(hex)]))
const changed = (text, at, character) => text.slice(0, at) + character + text.slice(at + 1)
const read = (text) => {
  const { settings, fault } = readSavedFlash(text)
  return fault ?? hexesOf(settings)
}

describe("the text", () => {
  it("opens in both versions, however an editor saved it", () => {
    for (const resave of [(text) => text, (text) => `\ufeff${text.replaceAll("\n", " \r\n")}\n`]) {
      expect(read(resave(V1))).toEqual({ options: "0145489f04000900080001000000000000" })
      expect(read(resave(V2))).toEqual(RECORDS)
    }
  })

  it("holds any settings, as the store's index does", () => {
    const key = fc.string({ minLength: 1, maxLength: 13 })
    const entries = fc.array(fc.tuple(key, fc.uint8Array({ minLength: 1, maxLength: 216 })))
    const holds = (pairs) => {
      const settings = new Map(pairs)
      expect(readSavedFlash(formatSavedFlash(settings))).toEqual({ settings })
      expect(readStoreIndex(writeStoreIndex(settings, 128 * 1024, 4096))).toEqual({
        settings,
        otherKeys: [],
      })
    }
    fc.assert(fc.property(entries, holds), { seed: 1, numRuns: 40 })
  })

  it("shows any changed character, which costs two lines at most", () => {
    for (let at = 0; at < V2.length - 1; at += at < 80 ? 1 : 3) {
      const { settings, fault } = readSavedFlash(changed(V2, at, V2[at] === "1" ? "0" : "1"))
      expect(fault, `at ${at}`).toBeDefined()
      expect(RECORDS).toMatchObject(hexesOf(settings))
      expect(settings.size).toBeGreaterThanOrEqual(Object.keys(RECORDS).length - 2)
    }
  })

  it("shows a missing line or end, and names the line", () => {
    expect(read(V2.replace(/progress.*\n/, "")).cause).toContain("a line is missing")
    expect(read(V2.replace(/end.*\n/, "")).cause).toContain("cut short")
    expect(read(V2.replace("progress 01", "progress 02")).line).toBe(4)
    expect(read("")).toEqual({ line: 1, cause: "it is empty" })
  })

  it("in version 1, shows a changed character wherever it alters a record", () => {
    const full = `ouroboros-flash 1\n${base64Of(writeStoreIndex(settingsOf(RECORDS), 512 * 1024))}`
    expect(read(full)).toEqual(RECORDS)
    const used = [...full.matchAll(/[^/]/g)].map((match) => match.index)
    const isNoticed = (at, character) => {
      const outcome = read(changed(full, at, character))
      if (!outcome.cause) expect(outcome).toEqual(RECORDS)
    }
    fc.assert(fc.property(fc.constantFrom(...used), fc.constantFrom(..."Ab3+/!"), isNoticed), {
      seed: 1,
      numRuns: 150,
    })
    expect(read(changed(full, 5000, "A")).cause).toContain("free space")
    expect(readSavedFlash(full.slice(0, -100)).settings.size).toBe(Object.keys(RECORDS).length)
  })
})
