import { EDGE_LISTS, each, eachPair } from "./edges"

export const DECLARATIONS = `${EDGE_LISTS}
const BASE = 4
enum Level { First, Low = BASE, High = Low + 1, Top = (BASE + 1) * 2, Same = Low }
class Point {
  doubled = () => this.x * 2
  constructor(x: number)
  constructor(x: number, y: number)
  constructor(public x: number, public y: number = 0) {}
  toString(): string { return this.x + ";" + this.y }
  scaled(by: number[]): number[][] { return by.map((a) => [1, 2].map((b) => this.x * a * b)) }
}
function makeLate(): Late { return new Late(4) }
const MAKERS = { makeLate }
class Late extends Point { z = 1 }
class Bag { items: number[]; constructor(...items: number[]) { this.items = items } }
class Sack extends Bag { size = this.items.length }
class Wide { last: number; constructor(a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0) { this.last = i } }
class Wider extends Wide {}
class Plain { a = 1; method(): void {} }
function twice(x: number): number
function twice(x: string): string
function twice(x: any): any { return x + x }
function isTrue<T>(x: T): boolean { return x ? true : false }
function nine(a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0): number { return a + h * i }
`

const CONDITIONS = ["!x", "!!x", "x ? 1 : 0", "x || 9", "x && 9", "x ?? 9", "(x && x) || 9"].concat(
  ["x && true ? 1 : 0", "!(false || (x as typeof x))", "[x][0] ? 1 : 0", "[{ x }][0]?.x ? 1 : 0"],
)

export const OPERATORS = [
  ...CONDITIONS.flatMap((test) => [each("VALUES", test), each("INDEXES", test)]),
  "[0.5 || 9, 0.5 ? 1 : 0, NaN ? 1 : 0, VALUES.map(isTrue), n(-1) >>> 0 ? 1 : 0]",
  "let turns = 0; for (let x = 1.5; x; x -= 0.5) turns++; let y = 0.75; while (y) { y -= 0.25; turns++ } if (y + 0.1) turns += 10; return turns",
  ...["||=", "&&=", "??="].map((operator) =>
    each("VALUES", `after({ x }, (box) => (box.x ${operator} 9))`),
  ),
  "let calls = 0; const list = [0.5]; list[calls++] ||= calls += 10; return [calls, list]",
  eachPair("NUMBERS.filter((x) => x !== 1e300)", "FEW_NUMBERS", "x % y"),
  each("NUMBERS", "[x % 2, x % -1, x % 0, x % 0.75]"),
  "[n(7.5) % 2, 7 % n(2.5), n(5.5) % 0.1, n(1e18) % 7, n(undefined) % 2, (n(123456789) * 1103515245 + 12345) % 2147483648]",
  "let x = 7.5; const box = { y: 9 }; x %= 2; box.y %= x; x % 2; return [x, box]",
  "const all = []; for (let i = -2; i < 3; i++) all.push(i % 2); for (let i = 0; i < 3; i++) { i += 0.5; all.push(i % 2) } return all",
  ...["<", "<=", ">", ">="].flatMap((operator) => [
    eachPair("WORDS", "WORDS", `+(x ${operator} y)`),
    eachPair(
      '["10", "9", 9, 9.5, undefined] as any[]',
      '["9", 10, NaN] as any[]',
      `+(x ${operator} y)`,
    ),
    eachPair("FEW_NUMBERS", "[NaN, 0.25, Infinity]", `+(x ${operator} y)`),
  ]),
  each("NUMBERS.filter(isFinite)", "[x | 0, x >>> 0, ~x, x << 1, x >> 1, (x & 255) % 4, x ^ 1]"),
  eachPair("[-7.5, 1, 3, 2 ** 31 - 1]", "[-2, 0.1, 2 ** 31 - 1]", "[x + y, x - y, x * y, x / y]"),
  "[n(1) / 0, n(-1) / 0, -n(-(2 ** 31))]",
  "let x = 3; x **= 2; x <<= 2; x >>= 1; x >>>= 1; x |= 16; x &= 29; x ^= 1; x -= 2; x *= 3; x /= 4; return x",
  "let score = 1; function bonus(): number { score = 100; return 2 } score += bonus(); return score",
  "let x = 7; return [x % (x = 4), x, Math.max(x, x++, x), s('b') < s('a') + x++, x]",
  each("VALUES", "typeof x"),
]

export const SYNTAX = [
  "const all = []; for (const { x, y } of [{ x: 1, y: 2 }, { x: 3, y: 4 }]) all.push(x + y); return all",
  "const all = []; for (const [key, [a, b = 5]] of Object.entries({ k: [1] })) all.push(key, a, b); return all",
  "const { a = 1, b: [c, ...d] = [2, 3], e = 4, ...rest } = any({ e: null, f: 6 }); return [a, c, d, e, rest]",
  "[[1, 2]].map(([a, b], at, ...rest) => [a + b + at, rest])",
  "function size({ w = 2, h = w } = {} as any, by = h): number { return w * by } return [size(), size({ w: 3 }), size({}, 5)]",
  "let a = 1, b = 2, rest: number[]; const list = [3, 4]; [a, b] = [b, a]; [list[0], , ...rest] = [list[1], 0, 7]; return [a, b, list, rest]",
  "let turns = 0; do { turns++; if (turns === 2) continue; if (turns > 8) break } while (turns < 2.5 && 0.5); do turns *= 2; while (false); return turns",
  "const all = []; rows: for (const y of [1, 2, 3]) for (let x = 0; ; x++) { if (x === y) continue rows; if (y === 3) break rows; all.push(x, y) } return all",
  "const list = [1]; list[0]!++; list[0]! += 1; return [list!.pop()!, void list.push(5), list satisfies number[], any(null)!?.x]",
  "[undefined, null, {}, { a: null }, { a: {} }, { a: { b: { c: 1 } } }].map((x: any) => [x?.a?.b, x?.a?.b?.c, x?.['a']?.['b']?.c, x?.a?.b?.c ?? 7])",
  "[undefined, { a: { b: [2, 1] } }, { a: {} }].map((x: any) => [x?.a.b?.length, x?.a!.b?.slice(1).length, x?.a?.b?.slice(x?.a?.c ?? 0)?.length])",
  "[new Point(3).doubled(), new Point(2, 1).scaled([1, 10]), twice(2), twice('a')]",
  "const all = []; for (const x of [1, 2]) { const y = x * 2; all.push([1, 2, 4].filter((a) => [x, y].some((b) => a === b && x > 0))) } return all",
  "[Level.First, Level.Low, Level.High, Level.Top, Level.Same]",
  "nine(1, 2, 3, 4, 5, 6, 7, 8, 9)",
  "[MAKERS.makeLate().x, MAKERS.makeLate().z, new Sack(1, 2, 3), new Sack(), new Wider(1, 2, 3, 4, 5, 6, 7, 8, 9)]",
  "const x = n(1); return [x, x, x, x, x, x, x, x + (x + (x + (x + (x + (x + (x + (x + (x + (x + x)))))))))]",
  "[[{ spec: 1 }][0].spec, any({ prototype: 2 }).prototype, (isTrue<number>)(1)]",
  "const product = function times(k: number): number { return k ? k * times(k - 1) : 1 }; return product(5)",
  "const bytes = Buffer.from([255, 0]); let at = 0; return [++bytes[at++], --bytes[at], bytes]",
  "const box = any({ a: 1, b: 2, c: 3 }); return [delete box.a, delete box.a, delete box?.['b'], delete box.z?.y, box]",
  "const box = any({ a: 1, b: 2, c: undefined }), all = []; for (const key in box) { all.push(key); delete box.b } return all",
  "const list = [1, 2, 3], all = []; for (const key in list) all.push(key, list.pop()); for (const key in any('ab')) all.push(key); return all",
  "const [a, ...b] = s('hey'), [c, ...[d, e]] = [1, 2, 3]; let f: string[]; [, ...f] = any('you'); return [a, b, c, d, e, f]",
  "const list = [1, 2, 3]; let at = 0; list[at++] += 10; list[at++]++; list[at] = at = 0; return [list, at]",
  "let x = 1; const grow = (): number => (x *= 2); return [x + grow(), x > grow(), `${x} ${grow()} ${x}`, { a: x, b: grow() }]",
  "const all = []; for (let i = 0; i < 4; i++) try { switch (i) { case 0: continue; default: case 1: break; case 2: return all } all.push(i) } finally { all.push('f') } return 0",
  "[0xff, 0b101, 0o17, 1_000, 1.5e-3, 0xffffffff, -0x80000000, 1e999, 2.2250738585072014e-308, '\\x41\\u{e9}\\0']",
]
