import { each, eachPair } from "./edges"

const twoIndexes = (expression) => eachPair("FEW_INDEXES", "FEW_INDEXES", expression)
const VISITORS = "every filter find findIndex findLast findLastIndex flatMap forEach map some"

export const ARRAYS = [
  ...["at(x)", "slice(x)", "slice(1, x)", "with(x, 7)", "fill(7, x)", "fill(7, 0, x)"]
    .concat(["indexOf(4, x)", "lastIndexOf(4, x)", "includes(4, x)"])
    .map((call) => each("INDEXES", `[4, 9, 4].${call}`)),
  ...VISITORS.split(" ").flatMap((name) => [
    `[[4, 1, 2], [0.5, 0], [] as number[]].map((list) => list.${name}((x) => x / 4))`,
    `after([] as unknown[], (seen) => ["a", "b"].${name}((x, at, all) => seen.push(x, at, all.length) > 3))`,
    `after([1, 2, 3, 4], (list) => list.${name}((x) => list.pop() === 0 || x))`,
    `after([1, 2], (list) => list.${name}((x) => list.push(x) < 0))`,
  ]),
  ...["reduce", "reduceRight"].flatMap((name) => [
    `[4, 9, 2].${name}((a, b) => a - b)`,
    `["a", "b"].${name}((sum, x, at, all) => sum + x + at + all.length, "")`,
    `[7].${name}((a, b) => a + b)`,
    `([] as number[]).${name}((a, b) => a + b)`,
    `([] as number[]).${name}((a, b) => a + b, undefined)`,
    `after([1, 2, 3, 4], (list) => list.${name}((a, b) => a + b + list.pop()))`,
  ]),
  "[[4, 9, 2].includes(4, -1), [4, 9, 2].indexOf(4, -1), [4, 9, 4].lastIndexOf(4), [4].slice()]",
  "[[NaN].includes(NaN), [1].includes(NaN), [NaN].indexOf(NaN), [undefined].includes(undefined)]",
  "[[4, 9, 2].slice(1), [4, 9, 2].slice(-2, -1), [4, 9, 2].slice(2, 1), [4, 9, 2].slice(0, -9)]",
  '["ZED", "AMY", "KIM"].sort()',
  "[10, 9, 1, undefined, -2, null].sort()",
  "WORDS.toSorted().concat(WORDS)",
  "after([0.3, 0.1, 0.2], (list) => list.sort((a, b) => a - b) === list)",
  '["b1", "a1", "b0", "a0", "b2"].sort((a, b) => a.charCodeAt(0) - b.charCodeAt(0))',
  "[3, undefined, 1].sort((a, b) => b - a)",
  "Array.from({ length: 200 }, (_, at) => (at * 73) % 200).sort((a, b) => b - a).every((x, at) => x === 199 - at)",
  "[after([1, 2, 3], (list) => list.reverse()), after([1, 2], (list) => list.toReversed())]",
  ...["pop()", "shift()", "unshift(7, 8)", "push(7, 8)", "push(...WORDS, ...WORDS)"].map(
    (call) => `[[1, 2, 3], []].map((start: any[]) => after(start, (list) => list.${call}))`,
  ),
  each("INDEXES", "after([1, 2, 3], (list) => list.splice(x))"),
  twoIndexes("after([1, 2, 3], (list) => list.splice(x, y, 7))"),
  "after([1, 2], (list) => list.splice(1, 0, ...[7, 8], 9, 10, 11, 12, 13, 14, 15))",
  ...["list.pop(); list.pop()", "list.shift(); list.shift()", "list.splice(1, 2)"]
    .concat(["list.length = 2", "list.length -= 3", "list.length--; --list.length"])
    .map((cut) => `const list = ["a", "b", "c", "d"]; ${cut}; list[4] = "e"; return list`),
  each("[-1, 0, 1.5, 4]", "after([1, 2], (list) => (list.length = x))"),
  "const box = any({ length: 1 }), list = any([1, 2]); box.length = 5; list.length = 1; return [box, list]",
  "[[1].concat(), [1].concat(2, [3, 4]), [[1]].concat([[2]])]",
  each("FEW_INDEXES", "[1, [2, [3, [4]]]].flat(x)"),
  "[[[1], [], [2, 3]].flat(), [1, 2].flatMap((x) => [x, [x]])]",
  '[[1, null, undefined, [2, [3]], {}, "a"].join(), [1, 2].join(""), [].join("-"), [1, [2]].toString()]',
  'new Array<string>(2).fill("a").concat(new Array("b", "c"), Array<string>(1))',
  '[Array.from("aé"), Array.from([1, 2], (x, at) => x * at), Array.from({ length: 2 }), Array.of(3)]',
  each("FEW_INDEXES.slice(0, -1)", "Array.from({ length: x }, (_, at) => at)"),
  each("VALUES", "Array.isArray(x)"),
  '[...s("ab"), ...[1]]',
  "[any([3, 1]).sort(), any([1, 2]).splice(1), any({ pop: () => 7 }).pop(), any([1]).push(2)]",
  '[any("abc").at(-1), any([1, 2]).at(-1), any(1.5).toFixed(0), any(null)?.at(0)]',
  '[s("ab"), ["a", "b"]].map((x) => x.indexOf("b", -1))',
  "const lists = [[2, 1], undefined]; return lists.map((list) => [list?.sort().concat(...[3]), list?.concat(...[4])])",
  "const stack: { pop(): number; includes(x: number, from: number): boolean } = [1, 2]; return [stack.includes(1, -1), stack.pop()]",
]

export const STRINGS = [
  ...["at(x)", "charAt(x)", "charCodeAt(x)", "slice(x)", "slice(1, x)", "substring(x)"]
    .concat(["substring(2, x)", 'indexOf("a", x)', 'indexOf("", x)', 'lastIndexOf("a", x)'])
    .concat(['lastIndexOf("", x)', 'includes("é", x)', 'startsWith("a", x)', 'endsWith("a", x)'])
    .concat(['split("", x)'])
    .map((call) => each("INDEXES", `s("aéa").${call}`)),
  each(
    "INDEXES",
    '[s("").charAt(x), s("").charCodeAt(x), any("ab").charAt(x), any("ab").charCodeAt(x)]',
  ),
  ...["indexOf(y)", "lastIndexOf(y)", "includes(y)", "startsWith(y)", "endsWith(y)", "split(y)"]
    .concat(['replace(y, "-")', 'replaceAll(y, "-")'])
    .map((call) => eachPair('["", "a", "aaa", "abéab"]', '["", "a", "aa", "ab"]', `x.${call}`)),
  each('["$", "$$", "<$&>", "$`$\'", "$1$"]', 's("abcb").replaceAll("b", x)'),
  each("[undefined, NaN, -1, -0.5, 0, 2.5, Infinity]", '[s("ab").repeat(x), s("").repeat(x)]'),
  eachPair(
    "[NaN, -1, 2, 5.5]",
    '[undefined, "", "xé"]',
    '[s("7").padStart(x, y), s("7").padEnd(x, y)]',
  ),
  each('["", "  ", "\\t a b\\u00a0\\n", "a"]', "[x.trim(), x.trimStart(), x.trimEnd()]"),
  each('["", "aZ1", "Été Œuf ÿß×"]', "[x.toUpperCase(), x.toLowerCase()]"),
  '[s("a").concat(), s("a").concat("b", "c"), s("a").toString(), s("aé").length, s("aé")[1], s("a")[1]]',
  '[s("abc").slice(1, -1), s("abc").slice(-9), s("abc").slice(2, 1), s("abc").slice()]',
  "[String.fromCharCode(), String.fromCharCode(n(65536 + 65)), String.fromCharCode(65, 233, 65536 + 66.5), String.fromCharCode(...new Array(20).fill(65))]",
  each("VALUES", "[String(x), `${x}`, s('') + x]"),
  '["" + [1, 2], `${[1, [2]]}`, [1] + "!", `${{ a: 1 }}`, `${new RangeError("far")}`, `${new Point(1, 2)}`]',
  'let text = s("a"); text += [1, 2]; return text',
  "`${n(1)}${n(2)}${n(3)}${n(4)}${n(5)}${n(6)}${n(7)}${n(8)} {${n(9)}}}`",
  "[`{{${n(1)}}}`, `${n(1)}${'}'}}`, `{0}${s('{1}')}`, `${n(-2.5)} ${n(2 ** 40)} ${n(0.125)}`, [1, 2].map(String)]",
]

export const OBJECTS = [
  ...["keys", "values", "entries"].map((name) =>
    each(
      '[{}, { b: 1, 10: 2, a: 3, 2: 4, "-1": 5, "01": 6 }, [7, 8], "ab", 5, new Plain()] as any[]',
      `Object.${name}(x)`,
    ),
  ),
  'Object.fromEntries([["a", 1], ["b", 2], ["a", 3]])',
  "[Object.assign({ a: 1 }, { b: 2 }), Object.assign({}, { a: 1 }, null, { a: 2 }), { ...{ a: 1 }, b: 2 }]",
  "Object.setPrototypeOf({}, { a: 1 }).a",
  "const keys: string[] = []; for (const x of [{ b: 1, 2: 1, 1: 1 }, [5], null] as any[]) for (const key in x) keys.push(key); return keys",
  "const list = [4, 5]; let sum = 0; for (const key in list) sum += list[key]; return sum",
  each("VALUES", "JSON.stringify(x)"),
  each("[undefined, 0, 1.5, 20]", 'JSON.stringify({ b: [[], {}, () => 1], 2: "\\t" }, null, x)'),
  'JSON.stringify({ a: [1, undefined, "é\\n\\""], b: undefined, c: { d: null } }, null, 2)',
  each(`['{"a":[1,-2.5e1,null,true]}', '"\\\\u00e9"', " 1 ", "", "{", "[1,]"]`, "JSON.parse(x)"),
  '[new Error("a"), new RangeError("b"), new TypeError("c")].map((x) => [x.name, x.message, x instanceof Error])',
  "[Point.name, new Point(1, 2).constructor.name]",
]

export const BUFFERS = [
  ...["indexOf(4, x)", "lastIndexOf(4, x)", "slice(x)", "slice(1, x)"].map((call) =>
    each("INDEXES", `Buffer.from([4, 9, 4]).${call}`),
  ),
  each(
    "[undefined, -1, 0, 1, 2]",
    "after(Buffer.alloc(2), (bytes) => bytes.set(Buffer.from([7]), x))",
  ),
  each("[4, 260, 5]", "[Buffer.from([9, 4]).indexOf(x), Buffer.from([9, 4]).lastIndexOf(x)]"),
  '[Buffer.alloc(0), Buffer.alloc(2), Buffer.from("é"), Buffer.from("0aff", "hex"), Buffer.from([-1, 256, 1.5])]',
  '[Buffer.from("é").toString(), Buffer.from("é").toString("hex"), `${Buffer.from("é")}`, Buffer.from("é").length]',
  "const bytes = Buffer.alloc(2); bytes[0] = 300; bytes[1] = -1.5; return [bytes, bytes[2], bytes[-1], Array.from(bytes)]",
  ...["readUInt16LE", "readUInt16BE", "readUInt32LE", "readUInt32BE"].map((name) =>
    each("[-1, 0, 1, 4]", `Buffer.from([255, 2, 3, 254, 5]).${name}(x)`),
  ),
]
