// Translated code against rp2040js's own core, on random programs.
import { Simulator } from "rp2040js"
import { describe, expect, it } from "vitest"
import { RAM_ADDRESS, RAM_BYTES } from "../../../../sim/emulator/core/layout"
import { Processor } from "../../../../sim/emulator/core/processor"
import { NS_PER_CYCLE } from "../../../../sim/emulator/timing"
import { FLASH_ADDRESS } from "../../../../tools/image/uf2"

const MISS_CYCLES = 55
const PROGRAM_BYTES = 32
/** Addresses this far apart compete for a set of the cache. */
const WAY_BYTES = 8192
const SIO_CPU_ID = 0xd000_0000
const EDGES = [0, 1, 31, 32, 33, 255, 256, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff]

function openCore(hotVisits) {
  const { rp2040: chip, clock } = new Simulator()
  const ignore = () => {}
  chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore }
  chip.onBreak = chip.sio.writeUint32 = ignore
  chip.sio.readUint32 = (offset) => offset
  // Unlike a real chip, rp2040js lets a stray store change flash and ROM.
  const write = chip.writeUint32.bind(chip)
  chip.writeUint32 = (address, value) => address >>> 0 >= RAM_ADDRESS && write(address, value)
  const processor = new Processor(chip, clock, hotVisits)
  processor.setMissCycles(MISS_CYCLES)
  const interpret = chip.core.executeInstruction.bind(chip.core)
  const opened = {
    chip,
    processor,
    interpreted: 0,
    run: (cycles) => processor.runUntil(clock.nanos + cycles * NS_PER_CYCLE),
  }
  chip.core.executeInstruction = () => (opened.interpreted++, interpret())
  return opened
}

function randomFrom(seed) {
  return (limit) => {
    seed ^= seed << 13
    seed ^= seed >>> 17
    seed ^= seed << 5
    return (seed >>> 0) % limit
  }
}

describe("the processor", () => {
  it("gives rp2040js's registers, flags, memory and cycles, stopping after the same instruction", () => {
    const below = randomFrom(2040)
    const cores = [openCore(Infinity), openCore(1)]
    const [plain, fast] = cores
    const noise = Uint8Array.from({ length: RAM_BYTES }, () => below(256))
    const ram = cores.map(({ chip }) => Buffer.from(chip.sram.buffer, chip.sram.byteOffset, 8192))
    const opcode = () => [0x4000 + below(0x800), 0xb000 + below(0x1000)][below(6)] ?? below(0x10000)
    const places = Array.from({ length: 600 }, (_, index) =>
      index % 4 ? FLASH_ADDRESS + index * 128 : RAM_ADDRESS + index * PROGRAM_BYTES,
    )
    // Between programs lies a jump to itself, so that a stray branch translates little.
    const flash = new Uint16Array(100_000).fill(0xe7fe)
    for (const place of places.filter((place) => place < RAM_ADDRESS)) {
      const program = Array.from({ length: PROGRAM_BYTES / 2 }, opcode)
      flash.set(program, (place - FLASH_ADDRESS) / 2)
    }
    for (const { chip } of cores) {
      chip.sram.set(noise)
      chip.flash16.set(flash)
    }
    for (let round = 0; round < 6000; round++) {
      const start = places[below(places.length)] + 4 * below(3)
      const value = () =>
        [
          EDGES[below(EDGES.length)],
          below(2 ** 32),
          4 * below(16),
          RAM_ADDRESS + 4 * below(1024),
          RAM_ADDRESS + RAM_BYTES - below(16),
          start + WAY_BYTES * below(4) + 4 * below(4),
          SIO_CPU_ID,
        ][below(7)]
      const registers = Array.from({ length: 15 }, value).with(13, RAM_ADDRESS + 4 * below(1024))
      const [flags, rewritten] = [below(16) << 28, opcode()]
      const cycles = 1 + below(start < RAM_ADDRESS ? 200 : 12)
      const [expected, actual] = cores.map(({ chip, processor, run }) => {
        const { core } = chip
        if (start >= RAM_ADDRESS) chip.writeUint16(start + 2, rewritten)
        core.registers.set([...registers, start])
        Object.assign(core, { APSR: flags, waiting: false })
        run(cycles)
        return [...core.registers.with(15, core.PC & ~1), core.APSR, processor.awakeCycles].join()
      })
      expect(actual, `round ${round}`).toBe(expected)
      if (!ram[0].equals(ram[1])) expect.fail(`memory differs after round ${round}`)
    }
    expect(Buffer.compare(plain.chip.sram, fast.chip.sram)).toBe(0)
    expect(fast.interpreted).toBeLessThan(plain.interpreted / 2)
  })

  it("charges a miss for a line that two others have pushed out of its set", () => {
    const cyclesToLoadFrom = (ways) => {
      const { chip, processor, run } = openCore(1)
      return ways.map((way) => {
        const start = processor.awakeCycles
        // ldr r0, [r1]
        chip.writeUint16(RAM_ADDRESS, 0x6808)
        chip.core.registers[1] = FLASH_ADDRESS + way * WAY_BYTES
        chip.core.PC = RAM_ADDRESS
        run(1)
        return processor.awakeCycles - start
      })
    }
    expect(cyclesToLoadFrom([0, 1, 0, 2, 0, 1])).toEqual([57, 57, 2, 57, 2, 57])
  })
})
