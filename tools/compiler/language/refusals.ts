// What the compiler lacks, named with the way round it. It goes on after each, to find them all.
import type TS from "typescript"
import { type Emitter, methodsOf, ts } from "../internals"
import { constant } from "./code"

/** Each pattern is tried on "KindOfNode: what the compiler said". */
const ADVICE: [pattern: RegExp, what: string, instead: string][] = [
  [/^[GS]etAccessor:/, "getters or setters", "write a method"],
  [/^ClassStaticBlock|static members/, "static initialisers", "write a const beside the class"],
  [/^PrivateIdentifier:|: unknown name: #/, "#private names", "write private"],
  [/^IndexSignature:/, "index signatures in a class", "keep an object in a field"],
  [
    /^ClassExpression:|top-level classes/,
    "classes inside other code",
    "declare it at the top of the file",
  ],
  [/^SuperKeyword:/, "super.method()", "give the shared part a name of its own"],
  [
    /^MethodDeclaration: unsupported init/,
    "methods in an object literal",
    "write name: () => ..., or a class",
  ],
  [/^YieldExpression:|^Generator:/, "generators", "return an array"],
  [/^ExportAssignment:|modifier not|classes need names/, "export default", "export it by name"],
  [/'var' not allowed/, "var", "write let or const"],
  [
    /^RegularExpressionLiteral:/,
    "regular expressions",
    "use indexOf, split or replaceAll with a string",
  ],
  [/^BigIntLiteral:/, "bigints", "a number is exact up to 2 ** 53"],
  [/^TaggedTemplateExpression: expecting/, "tagged templates", "call the function"],
  [/^OmittedExpression:/, "gaps in an array literal", "write undefined"],
  [/^VariableDeclaration: variable not assigned/, "patterns in a catch", "write catch (error)"],
  [
    /^Function: unknown name/,
    "calls of a function above it in a switch",
    "declare it before the switch",
  ],
  [/^LabeledStatement:/, "labels, except on a loop", "move the block into a function, and return"],
  [
    /^For(In|Of)Statement: only/,
    "for await, or loops over an outer variable",
    "write for (const item of list)",
  ],
  [/^BinaryExpression: unhandled operator/, "in operator", "write object[key] !== undefined"],
  [
    /unhandled assignment|unsupported assignment target/,
    "patterns of this kind in an assignment",
    "declare new names with const, or assign them one by one",
  ],
  [
    /unsupported property name|^(Computed|StringLit|NumericLit).*only simple/,
    "computed or quoted names here",
    "write a plain name, or object[key]",
  ],
  [/^Enum: unknown name/, "enums as objects", "name a member, or keep an array of the names"],
  [
    /^Namespace: unknown name|^ImportEquals/,
    "namespaces, or modules as objects",
    "export from a file, and import by name",
  ],
  [/: unknown name: arguments$/, "arguments object", "write ...rest"],
  [
    /^(MetaProperty|ImportKeyword):/,
    "import(), import.meta or new.target",
    "import at the top of the file",
  ],
  [
    /'this' cannot be used/,
    "this outside a class",
    "use an arrow function in a method, or pass the object",
  ],
  [
    /loop variables/,
    "closures that keep a loop's variable",
    "make the closure in a function that the loop calls",
  ],
  [/'await' missing/, "promises as values", "write await at the call"],
  [/^Promise: unknown name/, "new Promise", "await each async call where it is made"],
  [/has a length limit/, "push(...items) outside a game's files", "write a loop"],
]

const TOO_LARGE =
  "this is more than the compiler can take in one piece (a function has up to 148 variables, and a log line up to 7 values); split it up"

export function explainRefusals(emitter: Emitter): void {
  const plain = methodsOf(emitter)
  const replacements: Partial<Emitter> = {
    reportError(node, message, category) {
      // Its one warning is of toString(), which a game's templates do call.
      if (category !== undefined && message.includes(".toString()")) return
      plain.reportError(
        node,
        category === undefined ? explain(emitter, node, message) : message,
        category,
      )
    },
    handleException(node, error) {
      // Nothing is explained this deep: Node aborts if it compiles a pattern with no stack left.
      if (error instanceof RangeError && error.message.includes("call stack")) {
        emitter.numErrors++
        throw Object.assign(error, { terminateEmit: true })
      }
      // Without a place, it is a failed assertion, and most likely follows from an earlier error.
      if (error.sourceNode) emitter.reportError(error.sourceNode, error.message)
      else if (emitter.numErrors === 0) emitter.reportError(node, TOO_LARGE)
      emitter.retValRefs = 0
    },
    emitExpr(node) {
      try {
        return plain.emitExpr(node)
      } catch (error) {
        emitter.handleException(node, error as Error)
        return constant(undefined)
      }
    },
    emitClassDeclaration(node) {
      const refused = node.members.filter(isRefusedMember)
      for (const member of refused)
        emitter.reportError(member, ts.isPropertyDeclaration(member) ? "static members" : "")
      if (refused.length > 0)
        Object.assign(node, { members: node.members.filter((each) => !refused.includes(each)) })
      plain.emitClassDeclaration(node)
    },
  }
  Object.assign(emitter, replacements)
}

function isRefusedMember(member: TS.ClassElement): boolean {
  if (!ts.isPropertyDeclaration(member))
    return ts.isAccessor(member) || ts.isClassStaticBlockDeclaration(member)
  return !!member.initializer && !!(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static)
}

function explain(emitter: Emitter, node: TS.Node, message: string): string {
  const said = `${kindOf(emitter, node)}: ${message}`
  const advice = ADVICE.find(([pattern]) => pattern.test(said))
  return advice ? `the console has no ${advice[1]}; ${advice[2]}` : message
}

function isInSwitch(emitter: Emitter, name: TS.Identifier): boolean {
  const place = emitter.getSymAtLocation(name)?.valueDeclaration?.parent
  return !!place && ts.isCaseOrDefaultClause(place)
}

function kindOf(emitter: Emitter, node: TS.Node): string {
  if (ts.isFunctionDeclaration(node) && node.asteriskToken) return "Generator"
  if (ts.isIdentifier(node)) {
    const flags = emitter.getSymAtLocation(node)?.flags ?? 0
    if (flags & ts.SymbolFlags.Enum) return "Enum"
    if (flags & ts.SymbolFlags.Module) return "Namespace"
    if (flags & ts.SymbolFlags.Function && isInSwitch(emitter, node)) return "Function"
    if (node.text === "Promise") return "Promise"
  }
  // Not ts.SyntaxKind[kind], which may be an alias such as FirstNode.
  return Object.entries(ts.SyntaxKind).find(([, kind]) => kind === node.kind)![0]
}
