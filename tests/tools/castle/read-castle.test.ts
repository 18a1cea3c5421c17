import { writeFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { readFont } from "../../../tools/assets/font"
import { parseCastle } from "../../../tools/castle/castle-source"
import { compileCastle } from "../../../tools/castle/compile-castle"
import { readCastle } from "../../../tools/castle/read-castle"
import { InputError } from "../../../tools/input-error"
import { decodeText, repairAccents } from "../../../tools/text-encoding"
import { writeCastle } from "../../support/castles"
import { scratchFolder } from "../../support/scratch"

const font = readFont()
const SOUND = {
  plan: "1 0 1\n1 4 1\n1 3 2\n",
  doors: `(2, 1), ("Qu'est-ce, déjà ?", '(1, 2)(3, 4)', 'cœur')\n`,
  clues: "(1, 1), 'L\\'été\\nvient'\n",
}
const read = (changes, set, suffix) =>
  readCastle(writeCastle({ ...SOUND, ...changes }, suffix), set, font)
const facts = ({ plan, doors, clues, warnings }) => ({
  kinds: plan.kinds,
  entrance: plan.entrance,
  exit: plan.exit,
  doors,
  clues,
  warnings,
})

it("reads a castle", () => {
  expect(facts(read({}))).toMatchObject({
    entrance: [0, 1],
    exit: [2, 2],
    doors: [{ at: [2, 1], question: "Qu'est-ce, déjà ?", answers: ["(1, 2)(3, 4)", "cœur"] }],
    clues: [{ at: [1, 1], text: "L'été\nvient" }],
    warnings: [],
  })
})

it.each(["_2", "2"])("reads the set with the suffix %s", (suffix) => {
  expect(facts(read({}, 2, suffix))).toEqual(facts(read({})))
  expect(() => read({}, 3, suffix)).toThrow(
    /plan_chateau_3\.txt: missing file of set 3; the folder has set 2/,
  )
  expect(() => read({}, undefined, suffix)).toThrow(/plan_chateau\.txt: missing file/)
})

it.each(
  Object.entries({
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
    "a BOM": (text) => `\ufeff${text}`,
    "Windows-1252": (text) => Buffer.from(text.replace("œ", "\x9c"), "latin1"),
    "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "big-endian UTF-16 with no BOM": (text) => Buffer.from(text, "utf16le").swap16(),
    "decomposed accents": (text) => text.normalize("NFD"),
    "tabs and blank lines": (text) =>
      `\n \n${text.replace(/(?<=^\d|^\d \d) /gm, "\t").replaceAll("\n", " \t\n\n")}`,
    "other spacing": (text) => text.replace(/^\((\d), (\d)\), /, " ( $1,$2 ) ,").trimEnd(),
  }),
)("reads files with %s as the clean ones", (_, save) => {
  expect(
    facts(read({ plan: save(SOUND.plan), doors: save(SOUND.doors), clues: save(SOUND.clues) })),
  ).toEqual(facts(read({})))
})

const row = (cells) => `${cells.join(" ")}\n`
it.each([
  [{ plan: "1 0 1\n\n1 4\n" }, "plan_chateau.txt:3: ragged plan"],
  [{ plan: "1 0 1\n1 7 1\n" }, 'plan_chateau.txt:2: unknown digit "7"'],
  [{ plan: "" }, "plan_chateau.txt:1: the plan is empty"],
  [{ plan: "1 1 1\n1 4 1\n1 3 2" }, "plan_chateau.txt:1: no entrance"],
  [{ plan: "5 0 1\n1 4 5\n1 3 2" }, "plan_chateau.txt:2: a second entrance"],
  [{ plan: "1 0 1\n1 4 1\n1 3 1" }, "no exit"],
  [{ plan: "1 0 1\n1 1 1\n1 3 2" }, "plan_chateau.txt:3: the exit at (2, 2) cannot be reached"],
  [{ doors: "" }, "plan_chateau.txt:3: the door at (2, 1) has no question"],
  [
    { doors: "(2, 1), 'Why?'" },
    "dico_portes.txt:1: the door at (2, 1) needs a question and an answer",
  ],
  [{ clues: "\n(1, 1), 'oops" }, "dico_objets.txt:2:9: unclosed string"],
  [{ clues: "(1, 1), 'Press '#' twice'" }, "dico_objets.txt:1:16: this ' ends the text"],
  [{ clues: "(1, 1), 'Press ' # ' twice'" }, "makes the rest a comment; write it as \\'"],
  [{ clues: "(1, 1), 'The boys' #1 fan'" }, "makes the rest a comment"],
  [{ clues: "(1, 1), 'L'été'" }, "write a ' inside a text as \\'"],
  [{ clues: "(1, 1), ‘Pip.’" }, "dico_objets.txt:1:9: a curly quote"],
  [{ doors: "(2, 1), ('Who?', “Pip”)" }, "dico_portes.txt:1:18: a curly quote"],
  [{ clues: "(1, 1), 'Pip.’" }, "no closing '; a curly quote"],
  [{ clues: "(1, 1), __import__('os')" }, "dico_objets.txt:1:9: expected a text in quotes"],
  [{ clues: `(1, 1), '${"é".repeat(501)}'` }, "501 characters; the limit is 500"],
  [{ clues: "(1, 1), 'x'\n".repeat(101) }, "dico_objets.txt:101: 101 clues; the limit is 100"],
  [{ clues: " ".repeat(1024 * 1024 + 1) }, "the limit is 1 MB"],
  [{ plan: row(Array(101).fill(0)) }, "101 columns; the limit is 100"],
  [{ plan: "0\n".repeat(101) }, "plan_chateau.txt:101: too many rows; the limit is 100"],
  [
    { plan: row([5, 2, ...Array(58).fill(3)]) + row(Array(60).fill(3)) },
    "118 doors; the limit is 100",
  ],
])("refuses fault %#", (changes, cause) => {
  expect(() => read(changes)).toThrow(cause)
})

it.each(["# c'est lui", "# was 'Pop'", "#note", "# not ('a', 'b')"])(
  "reads past the comment %s",
  (comment) => {
    expect(read({ clues: `# a 'list'\n(1, 1), 'Pip #1' ${comment}` }).clues[0].text).toBe("Pip #1")
  },
)

describe("accents saved twice as UTF-8", () => {
  const garble = (text) =>
    decodeText(Buffer.concat([Buffer.from(text), Buffer.of(0xff)])).slice(0, -1)

  it.each([garble, (text) => garble(garble(text)), (text) => Buffer.from(text).toString("latin1")])(
    "are repaired, with a warning (%#)",
    (save) => {
      const source = read({ doors: save(SOUND.doors) })
      expect(source.doors).toEqual(read({}).doors)
      expect(source.warnings).toEqual([
        expect.stringContaining("dico_portes.txt:1: accents saved twice"),
      ])
    },
  )

  it("are told from sound French", () => {
    const property = fc.property(
      fc.stringMatching(/^[a-cà-âçéèêîôùÉÀœ«»’\u00a0 ]{0,20}$/),
      (text) => {
        expect(repairAccents(text, expect.unreachable)).toBe(text)
        expect(repairAccents(garble(`a${text}`), () => {})).toBe(`a${text}`)
      },
    )
    fc.assert(property, { seed: 14, numRuns: 500 })
  })
})

describe("a folder", () => {
  const readFolder = (files, set) => {
    const folder = scratchFolder()
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
    return readCastle(folder, set, font)
  }
  const mixed = {
    "plan_chateau.txt": SOUND.plan,
    "dico_portes1.txt": SOUND.doors,
    "dico_objets1.txt": SOUND.clues,
  }

  it.each([undefined, 1])("plays with only some files numbered, as set %s", (set) => {
    expect({ ...facts(readFolder(mixed, set)), warnings: [] }).toEqual(facts(read({})))
  })

  it("plays with a plan alone, if that has no doors or clues", () => {
    expect(readFolder({ "plan_chateau.txt": "5 0 2" })).toMatchObject({
      doors: [],
      clues: [],
      warnings: [],
    })
  })

  it.each([
    [{ "plan_chateau.txt": SOUND.plan }, "dico_portes.txt: missing file"],
    [{ ...mixed, "dico_portes2.txt": "" }, "the folder has set 1, 2, chosen with --set"],
    [{ ...mixed, "plan_chateau1.txt": SOUND.plan }, "dico_portes.txt: missing file"],
    [{ "plan_chateau.rtf": "" }, "plan_chateau.rtf is rich text"],
    [{ "plan_chateau.txt.txt": "" }, "plan_chateau.txt.txt must be renamed"],
  ])("is refused when a file is missing, or in doubt (%#)", (files, cause) => {
    expect(() => readFolder(files)).toThrow(cause)
  })
})

describe("what is slightly wrong", () => {
  it.each([
    [{ clues: "" }, "the clue cell at (1, 1) has no text"],
    [
      { clues: "(1, 1), 'a'\n(0, 0), 'b'" },
      "dico_objets.txt:2: (0, 0) is marked wall on the plan, not clue",
    ],
    [{ clues: "(1, 1), 'a'\n(3, 1), 'x'" }, "dico_objets.txt:2: (3, 1) is off the plan"],
    [{ doors: `${SOUND.doors}(-1, 7), ('Who?', 'x')` }, "counted from 0, so this entry is ignored"],
    [{ clues: "(1, 1), 'a'\n(1, 1), 'b'" }, "line 2 is also for (1, 1)"],
    [{ clues: "(1, 1), 'a → b'" }, 'the font lacks "→"'],
    [{ doors: `${SOUND.doors}(2, 2), ('Password?', 'x')` }, "the exit asks this question"],
  ])("gets a warning: %j", (changes, warning) => {
    expect(read(changes).warnings).toEqual([expect.stringContaining(warning)])
    expect(compileCastle(read(changes), font).rows).toBe(3)
  })

  it("a clue with row and column swapped is still found", () => {
    const source = read({ plan: "5 4 2\n1 1 1", doors: "", clues: "(1, 0), 'swapped'" })
    expect([compileCastle(source, font).plan[1], source.warnings.length]).toEqual([128, 1])
  })
})

it("answers any mangled files with a castle or a named error", () => {
  const scraps = fc.constantFrom(
    ..."0123456()[],'\"\\\n\t #é\0",
    "\ud800",
    "99999999999999999999",
    "-1",
    "(1, 1), ",
    "\\u",
    "😀",
  )
  const edits = fc.array(
    fc.tuple(fc.constantFrom("plan", "doors", "clues"), fc.nat(60), fc.nat(2), scraps),
    { minLength: 1, maxLength: 3 },
  )
  const outcomes = { castle: 0, error: 0 }
  const property = fc.property(edits, (list) => {
    const texts = { ...SOUND }
    for (const [name, at, cut, scrap] of list)
      texts[name] = texts[name].slice(0, at) + scrap + texts[name].slice(at + cut)
    try {
      const files = ["plan", "doors", "clues"].map((name) => ({ path: name, text: texts[name] }))
      compileCastle(parseCastle(...files, font), font)
      outcomes.castle++
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
      expect(error.message).toMatch(/^(plan|doors|clues):\d+(:\d+)?: [^\n]+$/)
      outcomes.error++
    }
  })
  fc.assert(property, { seed: 4, numRuns: 4000 })
  expect(Math.min(outcomes.castle, outcomes.error)).toBeGreaterThan(200)
})
