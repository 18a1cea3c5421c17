import { endOf, positionOf, wholeOf } from "./indexes"

export function Buffer_slice(self: Buffer, start?: number, end?: number): Buffer {
  const from = positionOf(start, self.length)
  const copy = Buffer.alloc(Math.max(0, endOf(end, self.length) - from))
  copy.blitAt(0, self, from, copy.length)
  return copy
}

export function Buffer_set(self: Buffer, source: Buffer, offset?: number): void {
  const at = wholeOf(offset)
  if (at < 0 || at + source.length > self.length) throw new RangeError("offset is out of bounds")
  self.blitAt(at, source, 0, source.length)
}

/** `end` is DeviceScript's addition. */
export function Buffer_indexOf(self: Buffer, byte: number, from?: number, end?: number): number {
  return self.indexOf(byte & 0xff, from === undefined ? 0 : positionOf(from, self.length), end)
}

export function Buffer_lastIndexOf(self: Buffer, byte: number, from?: number): number {
  const start = isNaN(+from) ? -1 : wholeOf(from)
  const end = start < 0 ? self.length + start + 1 : Math.min(start + 1, self.length)
  // With a negative end, the VM searches back from there.
  return end > 0 ? self.indexOf(byte & 0xff, 0, -end) : -1
}

export function Buffer_readUInt16LE(self: Buffer, offset: number): number {
  return unsignedAt(self, offset, 2, 1, -1)
}

export function Buffer_readUInt16BE(self: Buffer, offset: number): number {
  return unsignedAt(self, offset, 2, 0, 1)
}

export function Buffer_readUInt32LE(self: Buffer, offset: number): number {
  return unsignedAt(self, offset, 4, 3, -1)
}

export function Buffer_readUInt32BE(self: Buffer, offset: number): number {
  return unsignedAt(self, offset, 4, 0, 1)
}

function unsignedAt(
  self: Buffer,
  offset: number,
  bytes: number,
  highest: number,
  step: number,
): number {
  if (offset < 0 || offset + bytes > self.length) throw new RangeError("offset is out of range")
  let value = 0
  for (let at = 0; at < bytes; at++) value = value * 256 + self[offset + highest + at * step]
  return value
}
