// Math, but for the angles. The VM has only `pow` and `log` to build on, and a board's are rough.
import { unsignedOf, wholeOf } from "./indexes"

/** The logarithm of 2 in two parts. The first is short, so that its multiples are exact. */
const LN2_HIGH = 0.6931471796706319
const LN2_LOW = 8.893134238886677e-10
/** Beyond this, a power of e is too large or too small to hold. */
const MAX_EXPONENT = 710
/** Cuts a number into two halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1

export function Math_round(x: number): number {
  const rounded = Math.round(x)
  return x - rounded === 0.5 ? rounded + 1 : rounded
}

export function Math_trunc(x: number): number {
  return isNaN(+x) ? NaN : wholeOf(x)
}

export function Math_max(...values: number[]): number {
  let most = -Infinity
  for (const value of values) {
    if (isNaN(+value)) return NaN
    if (value > most) most = +value
  }
  return most
}

export function Math_min(...values: number[]): number {
  let least = Infinity
  for (const value of values) {
    if (isNaN(+value)) return NaN
    if (value < least) least = +value
  }
  return least
}

export function Math_sign(x: number): number {
  return x > 0 ? 1 : x < 0 ? -1 : +x
}

export function Math_clz32(x: number): number {
  let zeros = 32
  for (let bits = unsignedOf(x); bits > 0; bits >>>= 1) zeros--
  return zeros
}

export function Math_pow(x: number, y: number): number {
  if (y === 2) return isNaN(+x) ? NaN : x * x
  if (y === 0.5 && x >= 0) return Math_sqrt(x)
  if (y === 0) return 1
  if (isNaN(+x) || isNaN(+y) || (Math.abs(x) === 1 && Math.abs(y) === Infinity)) return NaN
  return x < 0 && x > -Infinity && Math.floor(y) !== y ? NaN : Math.pow(x, y)
}

export function Math_sqrt(x: number): number {
  if (!(x > 0 && x < Infinity)) return x < 0 ? NaN : +x
  const root = Math.pow(x, 0.5)
  // One step of Newton's method, from what is exactly left over, mends the last digits.
  const scaled = root * SPLITTER
  const high = scaled - (scaled - root)
  const low = root - high
  return root + (x - high * high - 2 * high * low - low * low) / (2 * root)
}

export function Math_cbrt(x: number): number {
  const size = Math.abs(x)
  if (!(size > 0 && size < Infinity)) return +x
  const rough = Math.pow(size, 1 / 3)
  const whole = Math.round(rough)
  const root = whole * whole * whole === size ? whole : rough + (size / (rough * rough) - rough) / 3
  return x < 0 ? -root : root
}

export function Math_hypot(...values: number[]): number {
  let largest = 0
  for (const value of values) if (Math.abs(value) > largest) largest = Math.abs(value)
  if (largest === Infinity) return Infinity
  // Scaled only where the squares would not fit, and by a power of two, which does not round.
  const unit = largest > 2 ** 500 ? 2 ** 600 : largest < 2 ** -500 ? 2 ** -600 : 1
  let sum = 0
  for (const value of values) {
    if (isNaN(+value)) return NaN
    sum += (value / unit) * (value / unit)
  }
  return Math_sqrt(sum) * unit
}

export function Math_exp(x: number): number {
  if (!(Math.abs(x) < MAX_EXPONENT)) return x > 0 ? Infinity : x < 0 ? 0 : NaN
  // `pow` is best near zero, so the whole doublings are taken out first.
  const doublings = Math.floor(x * Math.LOG2E)
  return Math.pow(Math.E, x - doublings * LN2_HIGH - doublings * LN2_LOW) * Math.pow(2, doublings)
}

export function Math_log(x: number): number {
  return x >= 0 ? Math.log(x) : NaN
}

export function Math_log2(x: number): number {
  return logarithm(x, 2, Math.LOG2E)
}

export function Math_log10(x: number): number {
  return logarithm(x, 10, Math.LOG10E)
}

/** Exact for a power of the base, as games count digits and bits with it. */
function logarithm(x: number, base: number, perNaturalUnit: number): number {
  if (!(x >= 0)) return NaN
  const rough = Math.log(x) * perNaturalUnit
  const whole = Math.round(rough)
  return Math.pow(base, whole) === x ? whole : rough
}
