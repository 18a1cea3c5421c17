// Trigonometry, by Taylor's series near zero. The series are written out, as a loop would be slower.
import { Math_sqrt } from "./math"

const QUARTER_TURN = 1.5707963267948966
/** A quarter turn in three parts. The first two are short, so that their multiples are exact. */
const QUARTER_HIGH = 1.570796251296997
const QUARTER_MIDDLE = 7.549789415861596e-8
const QUARTER_LOW = 5.390302858158119e-15
const MAX_EXACT_RADIANS = 2 ** 29
const ROOT_OF_3 = 3 ** 0.5
const TAN_15_DEGREES = 2 - ROOT_OF_3

export function Math_sin(x: number): number {
  return sineAhead(x, 0)
}

export function Math_cos(x: number): number {
  return sineAhead(x, 1)
}

export function Math_tan(x: number): number {
  return Math.abs(x) < Infinity ? sineAhead(x, 0) / sineAhead(x, 1) : NaN
}

function sineAhead(radians: number, quarterTurns: number): number {
  if (!(Math.abs(radians) < Infinity)) return NaN
  const x = Math.abs(radians) < MAX_EXACT_RADIANS ? radians : radians % (4 * QUARTER_TURN)
  const turns = Math.round(x / QUARTER_TURN)
  const rest = x - turns * QUARTER_HIGH - turns * QUARTER_MIDDLE - turns * QUARTER_LOW
  const quarter = turns + quarterTurns
  const size = quarter & 1 ? cosineNearZero(rest) : sineNearZero(rest)
  return quarter & 2 ? -size : size
}

function sineNearZero(x: number): number {
  const square = x * x
  let sum = -1 / 1307674368000
  sum = (sum * square + 1 / 6227020800) * square - 1 / 39916800
  sum = (sum * square + 1 / 362880) * square - 1 / 5040
  sum = (sum * square + 1 / 120) * square - 1 / 6
  return x + sum * square * x
}

function cosineNearZero(x: number): number {
  const square = x * x
  let sum = 1 / 20922789888000
  sum = (sum * square - 1 / 87178291200) * square + 1 / 479001600
  sum = (sum * square - 1 / 3628800) * square + 1 / 40320
  sum = (sum * square - 1 / 720) * square + 1 / 24
  sum = sum * square - 1 / 2
  return 1 + sum * square
}

export function Math_atan(x: number): number {
  if (isNaN(+x)) return NaN
  if (x < 0) return -Math_atan(-x)
  if (x === 1) return QUARTER_TURN / 2
  if (x > 1) return QUARTER_TURN - Math_atan(1 / x)
  if (x <= TAN_15_DEGREES) return arctangentNearZero(x)
  return QUARTER_TURN / 3 + arctangentNearZero((x * ROOT_OF_3 - 1) / (x + ROOT_OF_3))
}

function arctangentNearZero(x: number): number {
  const square = x * x
  let sum = -1 / 27
  sum = (sum * square + 1 / 25) * square - 1 / 23
  sum = (sum * square + 1 / 21) * square - 1 / 19
  sum = (sum * square + 1 / 17) * square - 1 / 15
  sum = (sum * square + 1 / 13) * square - 1 / 11
  sum = (sum * square + 1 / 9) * square - 1 / 7
  sum = (sum * square + 1 / 5) * square - 1 / 3
  return x + sum * square * x
}

export function Math_atan2(y: number, x: number): number {
  if (isNaN(+x) || isNaN(+y)) return NaN
  if (y === 0) return x < 0 ? Math.PI : 0
  const slope = Math.abs(x) === Math.abs(y) ? 1 : Math.abs(y / x)
  const angle = x < 0 ? Math.PI - Math_atan(slope) : Math_atan(slope)
  return y < 0 ? -angle : angle
}

export function Math_asin(x: number): number {
  return Math.abs(x) <= 1 ? Math_atan2(x, Math_sqrt((1 - x) * (1 + x))) : NaN
}

export function Math_acos(x: number): number {
  return Math.abs(x) <= 1 ? Math_atan2(Math_sqrt((1 - x) * (1 + x)), x) : NaN
}
