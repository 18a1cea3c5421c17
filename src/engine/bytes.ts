// Numbers are stored low byte first.

export function halfWordAt(data: Buffer, offset: number): number {
  return data[offset] | (data[offset + 1] << 8)
}

export function wordAt(data: Buffer, offset: number): number {
  return (
    data[offset] | (data[offset + 1] << 8) | (data[offset + 2] << 16) | (data[offset + 3] << 24)
  )
}

export function setWord(data: Buffer, offset: number, value: number): void {
  for (let byte = 0; byte < 4; byte++) data[offset + byte] = value >> (8 * byte)
}

export function areEqual(a: Buffer, b: Buffer): boolean {
  if (a.length !== b.length) return false
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false
  return true
}

export type { Copyable } from "../../hal/handheld"
