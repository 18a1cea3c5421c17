// Adds a profiler's samples up by function and by source line, through inlined calls.
import { callsAt, type LineTable, type SourceCall } from "../../tools/compiler/line-table"
import { Activity, type Stay } from "./profiler"

export interface Share {
  name: string
  /** In its own statements and the built-ins that they call. */
  ownMs: number
  /** With all that it calls and waits for. */
  totalMs: number
}

export interface Profile {
  busyMs: number
  /** Each with the most time of its own first. */
  functions: Share[]
  lines: Share[]
}

const OUTSIDE_THE_PROGRAM = {
  [Activity.Program]: [],
  [Activity.Firmware]: ["(the firmware)"],
  [Activity.Sending]: ["(asleep while the bus sends)"],
}

export function profileOf(stays: Stay[], table: LineTable): Profile {
  const known = new Map<number, SourceCall[]>()
  const callsBefore = (address: number): SourceCall[] => {
    // A frame holds the address after its instruction, unless it has not begun.
    const at = table.functionAddresses.includes(address) ? address : address - 1
    return known.get(address) ?? known.set(address, callsAt(table, at)).get(address)!
  }
  const sharesBy = (nameOf: (call: SourceCall) => string): Share[] => {
    const shares = new Map<string, Share>()
    for (const { activity, addresses, ms } of stays) {
      const calls = addresses.flatMap(callsBefore)
      const names = [...OUTSIDE_THE_PROGRAM[activity], ...calls.map(nameOf)]
      // A function that calls itself counts once.
      for (const name of new Set(names)) {
        const share = shares.get(name) ?? { name, ownMs: 0, totalMs: 0 }
        shares.set(name, share)
        share.totalMs += ms
        if (name === names[0]) share.ownMs += ms
      }
    }
    return [...shares.values()].sort((a, b) => b.ownMs - a.ownMs)
  }
  return {
    busyMs: stays.reduce((sum, { ms }) => sum + ms, 0),
    functions: sharesBy(({ name, file }) => `${name} (${file})`),
    lines: sharesBy(({ name, file, line }) => `${file}:${line} (${name})`),
  }
}
