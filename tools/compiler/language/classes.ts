// The compiler writes a constructor out when its class is first named, which a function above the
// class may do. It has not read the `extends` by then, and would leave the base's constructor out.
import type TS from "typescript"
import { compiler, type Emitter, type Procedure, ts } from "../internals"
import { isOwn } from "../mounts"
import { constant, MAX_CALL_ARGUMENTS, operation } from "./code"
import { callWithList } from "./members"

export function classes(emitter: Emitter, plain: Emitter): Partial<Emitter> {
  const declared = new Set<TS.Node>()
  return {
    emitClassDeclaration(node) {
      if (declared.has(node)) return
      declared.add(node)
      const base = baseOf(emitter, node)
      if (base && isOwn(base.getSourceFile().fileName)) emitter.emitClassDeclaration(base)
      plain.emitClassDeclaration(node)
    },
    emitCtor(node, procedure) {
      emitter.emitClassDeclaration(node)
      if (!inheritsLongConstructor(emitter, node)) return plain.emitCtor(node, procedure)
      emitter.withProcedure(procedure, () => emitHandingOn(emitter, node, procedure))
      return procedure
    },
  }
}

function baseOf(
  { checker }: Emitter,
  { heritageClauses }: TS.ClassDeclaration,
): TS.ClassDeclaration | undefined {
  const clause = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
  const base = clause && checker.getTypeAtLocation(clause.types[0]).symbol?.valueDeclaration
  return base && ts.isClassDeclaration(base) ? base : undefined
}

/** The constructor that the compiler supplies hands on a fixed few arguments. */
function inheritsLongConstructor(emitter: Emitter, node: TS.ClassDeclaration): boolean {
  if (node.members.some(ts.isConstructorDeclaration)) return false
  const { checker } = emitter
  const type = checker.getTypeOfSymbolAtLocation(emitter.getSymAtLocation(node)!, node)
  return type
    .getConstructSignatures()
    .flatMap(({ declaration }) => (declaration ? [declaration as TS.SignatureDeclaration] : []))
    .some(
      ({ parameters }) =>
        parameters.length > MAX_CALL_ARGUMENTS || parameters.at(-1)?.dotDotDotToken,
    )
}

/** `constructor(...all) { super(...all) }` */
function emitHandingOn(emitter: Emitter, node: TS.ClassDeclaration, procedure: Procedure): void {
  const { writer } = emitter
  const [self, all] = ["this", "all"].map((name) => emitter.addParameter(procedure, name))
  procedure.hasRest = true
  const base = emitter.getCellAtLocation(node).baseCtor.emit(writer)
  const bound = operation(emitter, "BIND", base, self.emit(writer))
  emitter.ignore(callWithList(emitter, bound, all.emit(writer)))
  emitter.emitCtorAssignments(node)
  writer.emitStmt(compiler.Op.STMT1_RETURN, constant(undefined))
  emitter.finalizeProc(procedure)
}
