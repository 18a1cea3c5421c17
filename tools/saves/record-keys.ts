/** The record that a key belongs to. A long one goes on under its key with ".<bank><part>" added. */
export function recordOf(key: string): string {
  return key.replace(/\.[01]\d+$/, "")
}

/** Whether a single flipped bit in a store could have turned one key into the other. */
export function isOneBitFrom(key: string, other: string): boolean {
  const length = Math.max(key.length, other.length)
  const flips = Array.from({ length }, (_, at) => key.charCodeAt(at) ^ other.charCodeAt(at)).filter(
    Boolean,
  )
  return flips.length === 1 && Number.isInteger(Math.log2(flips[0]))
}

export function countRecords(keys: Iterable<string>): number {
  return new Set([...keys].map(recordOf)).size
}
