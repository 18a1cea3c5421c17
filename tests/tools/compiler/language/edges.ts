// Edge values. The lists are declared once in each program, and a row loops over them there.
export const EDGE_LISTS = `
const INDEXES: number[] = [undefined, NaN, -Infinity, -9, -3, -1, -0.5, 0, 1, 1.5, 3, 9, 2 ** 32, Infinity]
const FEW_INDEXES: number[] = [undefined, -9, -1, 0, 1.5, 2, Infinity]
const NUMBERS: number[] = [NaN, -Infinity, -(2 ** 31), -7.5, -2.5, -1, -0.5, 0, 0.49999999999999994, 0.5, 1, 2.5, 8, 2 ** 31, 2 ** 53 - 1, 1e300, Infinity]
const FEW_NUMBERS: number[] = [NaN, -Infinity, -7.5, -2, 0, 0.25, 1, 3, 2 ** 32 + 5, Infinity]
const VALUES: any[] = [undefined, null, false, true, NaN, 0, 0.5, -0.5, 1, 2 ** 31, Infinity, "", "0", "a", [], {}]
const WORDS: string[] = ["", "a", "A", "ab", "b", "10", "9", "é"]
const NUMERALS: string[] = ["", " ", "12", " -12.5 ", "+.5", "5.", ".", "-", "1e3", "1e", "1e-2x", "12px", "0x1F", "0b11", "0o", "abc", "Infinity", "-Infinity", "inf", "nan", "0.1", "4294967296"]
function each<X>(xs: X[], work: (x: X) => unknown): unknown[] { return eachPair(xs, [0], work) }
function eachPair<X, Y>(xs: X[], ys: Y[], work: (x: X, y: Y) => unknown): unknown[] {
  const all: unknown[] = []
  for (const x of xs) for (const y of ys)
    try { all.push(work(x, y)) } catch (error) { all.push((error as Error).name) }
  return all
}
`

/** One row, which gives `expression` for each `x` of a list. */
export const each = (list, expression) => `each(${list}, (x) => (${expression}))`

/** Likewise, for each `x` with each `y`. */
export const eachPair = (xs, ys, expression) => `eachPair(${xs}, ${ys}, (x, y) => (${expression}))`
