import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { SavedRecord, Trouble } from "../../../src/engine/saved-record"
import { Vault } from "../../../src/engine/vault"

const bytesOf = (length, seed) =>
  Buffer.from(Array.from({ length }, (_, index) => index * 7 + seed))

async function load(storage, version = 1) {
  const record = new SavedRecord("test", "Test", version)
  await new Vault(storage).load(record)
  return record
}

async function save(storage, data, version = 1) {
  const record = await load(storage, version)
  return new Vault(storage).save(record, data)
}

describe("a record", () => {
  it("is the old one or the new one, wherever the power is cut", async () => {
    const sizes = fc.array(fc.constantFrom(0, 1, 208, 209, 424, 1500), {
      minLength: 2,
      maxLength: 5,
    })
    const property = fc.asyncProperty(sizes, async (lengths) => {
      const storage = new MemoryStorage()
      let old = Buffer.alloc(0)
      for (const [seed, length] of lengths.entries()) {
        const data = bytesOf(length, seed)
        for (let writes = 0, saved = false; !saved; writes++) {
          const copy = new MemoryStorage(new Map(storage.values))
          let left = writes
          saved = await save(
            {
              read: (key) => copy.read(key),
              write: async (key, value) => left-- > 0 && copy.write(key, value),
            },
            data,
          )
          expect(await load(copy)).toMatchObject({
            trouble: Trouble.None,
            data: saved ? data : old,
          })
        }
        await save(storage, (old = data))
      }
    })
    await fc.assert(property, { seed: 9, numRuns: 60 })
  })

  it("notices any changed or missing byte, and is then left alone", async () => {
    const sound = new MemoryStorage()
    await save(sound, bytesOf(300, 1))
    for (const [key, value] of sound.values) {
      for (let index = 0; index < value.length; index++) {
        const flipped = Buffer.from(value).fill(value[index] ^ 0x41, index, index + 1)
        for (const broken of index ? [flipped, value.subarray(0, index)] : [flipped]) {
          const storage = new MemoryStorage(new Map(sound.values).set(key, broken))
          expect((await load(storage)).trouble).not.toBe(Trouble.None)
          expect([await save(storage, bytesOf(3, 2)), storage.values.get(key)]).toEqual([
            false,
            broken,
          ])
        }
      }
    }
  })

  it("of an older version is read as that version, and a newer one is left alone", async () => {
    const storage = new MemoryStorage()
    await save(storage, bytesOf(9, 1), 2)
    expect(await load(storage, 3)).toMatchObject({
      trouble: Trouble.None,
      dataVersion: 2,
      data: bytesOf(9, 1),
    })
    expect((await load(storage, 1)).trouble).toBe(Trouble.Newer)
    storage.values.get("test")[0] = 1
    expect((await load(storage, 3)).trouble).toBe(Trouble.Damaged)
  })

  it("gives back the room of the parts that it no longer uses", async () => {
    const storage = new MemoryStorage()
    for (const length of [1500, 1400, 500]) await save(storage, bytesOf(length, 1))
    expect(Buffer.concat([...storage.values.values()])).toHaveLength(508)
  })

  it("is not written again if nothing changed", async () => {
    const storage = new MemoryStorage()
    await save(storage, bytesOf(9, 1))
    storage.write = () => expect.unreachable()
    expect(await save(storage, bytesOf(9, 1))).toBe(true)
  })
})
