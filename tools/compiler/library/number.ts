// Numbers to and from text, and `%`.
import { wholeOf } from "./indexes"
import { String_trim, String_trimStart } from "./string"

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
const MAX_EXACT = 2 ** 53
/** A fraction is cut into pieces of this size, which can be multiplied without rounding. */
const PIECE = 2 ** 24

export function NumberConstructor_isFinite(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) < Infinity
}

export function NumberConstructor_isInteger(value: unknown): boolean {
  return NumberConstructor_isFinite(value) && Math.floor(value as number) === value
}

export function NumberConstructor_isNaN(value: unknown): boolean {
  return value !== value
}

export function global_isFinite(value: number): boolean {
  return NumberConstructor_isFinite(+value)
}

export function global_isNaN(value: number): boolean {
  return isNaN(+value)
}

export function global_Boolean(value: unknown): boolean {
  return !!value
}

/** `a % b`, with no rounding. */
export function remainder(a: number, b: number): number {
  let rest = Math.abs(a)
  const divisor = Math.abs(b)
  if (!(rest < Infinity && divisor > 0)) return NaN
  if (rest < divisor) return +a
  if (Math.floor(divisor) === divisor && rest + divisor < MAX_EXACT) {
    rest -= Math.floor(rest / divisor) * divisor
    if (rest < 0) rest += divisor
  } else {
    // Long division in binary, where every subtraction is exact.
    let part = divisor
    while (part * 2 <= rest) part *= 2
    for (; part >= divisor; part /= 2) if (rest >= part) rest -= part
  }
  return a < 0 ? -rest : rest
}

export function Number_toFixed(self: number, decimals?: number): string {
  const count = wholeOf(decimals)
  if (count < 0 || count > 100) throw new RangeError("toFixed() digits must be from 0 to 100")
  const size = Math.abs(self)
  if (!(size < 1e21)) return "" + self
  let whole = Math.floor(size)
  const pieces = piecesOf(size - whole)
  const digits: number[] = []
  while (digits.length < count) digits.push(nextDigit(pieces, 10))
  if (pieces[0] >= PIECE / 2) {
    let at = count - 1
    while (digits[at] === 9) digits[at--] = 0
    if (at < 0) whole++
    else digits[at]++
  }
  return (self < 0 ? "-" : "") + whole + (count > 0 ? "." : "") + digits.join("")
}

function piecesOf(fraction: number): number[] {
  const pieces: number[] = []
  for (let rest = fraction; rest > 0; rest -= Math.floor(rest)) {
    rest *= PIECE
    pieces.push(Math.floor(rest))
  }
  return pieces
}

/** Multiplies the fraction, and takes off its whole part. */
function nextDigit(pieces: number[], radix: number): number {
  let carry = 0
  for (let at = pieces.length - 1; at >= 0; at--) {
    carry += pieces[at] * radix
    pieces[at] = carry & (PIECE - 1)
    carry >>= 24
  }
  return carry
}

export function Number_toString(self: number, radix: number = 10): string {
  const base = wholeOf(radix)
  if (base < 2 || base > 36) throw new RangeError("toString() radix must be between 2 and 36")
  const size = Math.abs(self)
  if (base === 10 || !(size < Infinity)) return "" + self
  let text = ""
  let whole = Math.floor(size)
  do {
    const digit = whole % base
    text = DIGITS[digit] + text
    whole = (whole - digit) / base
  } while (whole > 0)
  let fraction = size - Math.floor(size)
  if (fraction > 0) text += "."
  for (let weight = 1; fraction > 0 && weight * MAX_EXACT > size; weight /= base) {
    fraction *= base
    text += DIGITS[Math.floor(fraction)]
    fraction -= Math.floor(fraction)
  }
  return self < 0 ? "-" + text : text
}

export function global_parseInt(value: string, radix?: number): number {
  const text = String_trimStart("" + value).toLowerCase()
  let start = afterSign(text, 0)
  let base = radix | 0
  if ((base === 0 || base === 16) && text.slice(start, start + 2) === "0x") {
    start += 2
    base = 16
  }
  if (base === 0) base = 10
  const end = afterDigits(text, start, base)
  if (base < 2 || base > 36 || end === start) return NaN
  let number = 0
  for (let at = start; at < end; at++) number = number * base + DIGITS.indexOf(text[at])
  return text[0] === "-" ? -number : number
}

export function global_parseFloat(value: string): number {
  const text = String_trimStart("" + value)
  const end = afterDecimal(text)
  return end > 0 ? parseFloat(text.slice(0, end)) : NaN
}

/** `Number(value)`, and `+text`. */
export function global_Number(value: unknown): number {
  if (typeof value !== "string") return +(value as number)
  const text = String_trim(value)
  if (text === "") return 0
  const lower = text.toLowerCase()
  const base = text[0] === "0" ? [2, 8, 16]["box".indexOf(lower[1])] : undefined
  if (base === undefined) return afterDecimal(text) === text.length ? parseFloat(text) : NaN
  return afterDigits(lower, 2, base) === text.length ? global_parseInt(text.slice(2), base) : NaN
}

/** Where the decimal number that opens the text ends, or 0. */
function afterDecimal(text: string): number {
  const start = afterSign(text, 0)
  if (text.slice(start, start + 8) === "Infinity") return start + 8
  const point = afterDigits(text, start, 10)
  const end = text[point] === "." ? afterDigits(text, point + 1, 10) : point
  if (point === start && end <= point + 1) return 0
  if (text[end] !== "e" && text[end] !== "E") return end
  const exponent = afterSign(text, end + 1)
  const last = afterDigits(text, exponent, 10)
  return last > exponent ? last : end
}

function afterSign(text: string, at: number): number {
  return text[at] === "-" || text[at] === "+" ? at + 1 : at
}

function afterDigits(text: string, start: number, base: number): number {
  let at = start
  while (DIGITS.indexOf(text[at], 0, base) >= 0) at++
  return at
}
