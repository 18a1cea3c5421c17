/** 32-bit FNV-1a of `data[start..end)`, as a signed integer. */
export function checksum(data: Buffer, start: number, end: number): number {
  let hash = -0x7ee3623b
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ data[index], 0x01000193)
  return hash
}
