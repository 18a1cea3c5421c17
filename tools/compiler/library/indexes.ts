// Numbers that are used as positions. A board's arithmetic turns NaN into Infinity, so throughout
// the library NaN is tested for before any sum is done.

/** Toward zero, with NaN and undefined as 0. An infinity stays. */
export function wholeOf(value: number): number {
  if ((value | 0) === value) return value
  if (isNaN(+value)) return 0
  return value < 0 ? Math.ceil(value) : Math.floor(value)
}

/** `value >>> 0`, which on the VM is 1 for an infinity. */
export function unsignedOf(value: number): number {
  return Math.abs(value) < Infinity ? value >>> 0 : 0
}

/** From 0 to `length`. */
export function clampIndex(index: number, length: number): number {
  if (index === undefined) return 0
  return Math.max(0, Math.min(wholeOf(index), length))
}

/** From 0 to `length`, where a negative index counts from the end. */
export function positionOf(index: number, length: number): number {
  const whole = (index | 0) === index ? index : wholeOf(index)
  return whole < 0 ? Math.max(0, length + whole) : Math.min(whole, length)
}

export function endOf(index: number | undefined, length: number): number {
  return index === undefined ? length : positionOf(index, length)
}

/** The entry that `at` means, or -1. */
export function entryOf(index: number, length: number): number {
  const whole = (index | 0) === index ? index : wholeOf(index)
  if (whole < -length || whole >= length) return -1
  return whole < 0 ? length + whole : whole
}
