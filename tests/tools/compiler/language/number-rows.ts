import { each, eachPair } from "./edges"

export const MATH = [
  ...["abs", "ceil", "floor", "round", "trunc", "sign", "sqrt", "clz32"].flatMap((name) => [
    each("NUMBERS", `Math.${name}(x)`),
    `FEW_NUMBERS.map(Math.${name})`,
  ]),
  ...["min", "max"].flatMap((name) => [
    eachPair("FEW_NUMBERS", "FEW_NUMBERS", `Math.${name}(x, y)`),
    each(
      "FEW_INDEXES",
      `[Math.${name}(x), Math.${name}(x, 1), Math.${name}(1, x), Math.${name}(1, x, 0)]`,
    ),
    `[Math.${name}(), Math.${name}(4, 2, 9), Math.${name}(4, 9, 2), Math.${name}(...[4, 9, 2]), Math.${name}(...[1, NaN])]`,
    `Math.${name}(5, ...Array.from({ length: 30 }, (_, at) => at))`,
  ]),
  eachPair("NUMBERS.filter(isFinite)", "[NaN, -7.5, 2 ** 32 + 5]", "Math.imul(x, y)"),
  eachPair(
    "[NaN, -Infinity, -2, -1, 0, 1, 4, Infinity]",
    "[NaN, -Infinity, -1, 0, 0.5, 2, 3, Infinity]",
    "x ** y",
  ),
  "[Math.pow(2, 10), Math.pow(10, 15), Math.pow(-3, 3), Math.pow(2, -2), Math.round(-2.5)]",
  "Array.from({ length: 40 }, (_, at) => Math.sqrt(at * at * 49) - at * 7)",
  "Array.from({ length: 20 }, (_, at) => Math.sqrt(at * 1.37))",
  "[Math.cbrt(27), Math.cbrt(-8), Math.log10(1000), Math.log10(1e15), Math.log2(8), Math.log2(2 ** 29), Math.log2(0.25), Math.exp(0), Math.log(1)]",
  "[Math.hypot(), Math.hypot(-3), Math.hypot(3, 4), Math.hypot(2, 3, 6), Math.hypot(NaN, Infinity)]",
  "[0, 1, 2, 3, 4].map((turns) => [Math.sin((turns * Math.PI) / 2), Math.cos((turns * Math.PI) / 2)].map((x) => Math.floor(x * 10)))",
  eachPair("[-1, 0, 1]", "[-1, 0, 1]", "Math.atan2(x, y)"),
  "[Math.E, Math.PI, Math.LN2, Math.LN10, Math.LOG2E, Math.LOG10E, Math.SQRT2, Math.SQRT1_2]",
  "const { max: most, PI, sqrt, floor } = Math, alias = Math; return [most(1, 2, 3), PI, sqrt(9), floor(1.5), alias.E, Number.EPSILON.toFixed(1)]",
  "Array.from({ length: 20 }, Math.random).every((x) => x >= 0 && x < 1)",
]

const SPREAD = "[1e-9, 0.1, 0.27, 0.785, 0.99, 1.2, 3, Math.PI, 10, 100.5, 700, 12345.678]"

export const ROUNDED_MATH = [
  ...["sin", "cos", "tan"].map((name) =>
    each(`FEW_NUMBERS.filter((x) => x !== 2 ** 32 + 5).concat(${SPREAD}, 1e8)`, `Math.${name}(x)`),
  ),
  ...["asin", "acos", "atan", "cbrt", "exp", "log", "log2", "log10"].map((name) =>
    each(`NUMBERS.concat(${SPREAD})`, `Math.${name}(x)`),
  ),
  ...["atan2", "hypot"].map((name) => eachPair("FEW_NUMBERS", "FEW_NUMBERS", `Math.${name}(x, y)`)),
  eachPair("[-7.5, 0.25, 1.1, 3]", "[-7.5, -2, 0.25, 3, 20]", "Math.pow(x, y)"),
  "[Math.hypot(1e300, 1e300), Math.hypot(1e-300, 1e-300)]",
]

export const NUMBERS = [
  ...["Number(x)", "+x", "parseFloat(x)", "parseInt(x)"].map((call) => each("NUMERALS", call)),
  eachPair('["11", "-0xfF", "z9"]', "[0, 1, 2, 16, 36, 37]", "parseInt(x, y)"),
  each(
    "VALUES.slice(0, -2)",
    "[Number(x), Boolean(x), Number.isNaN(x), Number.isFinite(x), Number.isInteger(x)]",
  ),
  each("FEW_INDEXES.concat(NaN)", "[isNaN(x), isFinite(x)]"),
  '[VALUES.filter(Boolean), ["1", "x"].map(Number), [NaN, 1].map(isNaN), ["10", "10", "10"].map(parseInt)]',
  "[Number.EPSILON, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, Number.MAX_VALUE, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY]",
  eachPair(
    "[NaN, -Infinity, -2.5, -0.001, 0, 0.5, 1.005, 1.45, 9.995, 99.999, 1234567.891]",
    "[undefined, 1, 2]",
    "x.toFixed(y)",
  ),
  each("[-1, 1.9, 20, 101]", "n(0.1).toFixed(x)"),
  eachPair("[NaN, -255, 0, 10.5, 2 ** 40]", "[undefined, 1, 2, 16, 36]", "x.toString(y)"),
]
