// The compiler runs every file that is imported, even for a type alone. Where two files import each
// other, that can run the one that needs a value before the one that makes it.
import type TS from "typescript"
import { ts } from "../internals"
import { isOwn } from "../mounts"

type Import = TS.ImportDeclaration | TS.ExportDeclaration

/** How the compiler's TypeScript notes where each import leads. */
interface Resolved {
  resolvedModules?: { get(name: string): { resolvedFileName: string } | undefined }
}

/** Every file, but with a game's own as Node runs them. */
export function filesInRunningOrder(program: TS.Program): TS.SourceFile[] {
  const files = program.getSourceFiles()
  const ownFileOf = ({ parent, moduleSpecifier }: Import): TS.SourceFile[] => {
    const { text } = moduleSpecifier as TS.StringLiteral
    const path = (parent as Resolved).resolvedModules?.get(text)?.resolvedFileName
    const file = path && isOwn(path) && program.getSourceFile(path)
    return file ? [file] : []
  }
  const imported = new Set(files.flatMap(importsOf).flatMap(ownFileOf))
  const begun = new Set<TS.SourceFile>()
  const visit = (file: TS.SourceFile): TS.SourceFile[] => {
    if (begun.has(file)) return []
    begun.add(file)
    const needed = isOwn(file.fileName) ? importsThatRun(file) : importsOf(file)
    return [...needed.flatMap(ownFileOf).flatMap(visit), file]
  }
  return files.filter((file) => !imported.has(file) || file === files.at(-1)).flatMap(visit)
}

function importsOf({ statements }: TS.SourceFile): Import[] {
  return statements.filter(
    (each): each is Import =>
      (ts.isImportDeclaration(each) || ts.isExportDeclaration(each)) && !!each.moduleSpecifier,
  )
}

function importsThatRun(file: TS.SourceFile): Import[] {
  const used = new Set(
    file.statements.filter((each) => !ts.isImportDeclaration(each)).flatMap(namesOfValues),
  )
  return importsOf(file).filter((each) => {
    if (ts.isExportDeclaration(each)) return !each.isTypeOnly
    const clause = each.importClause
    return !clause || (!clause.isTypeOnly && namesOfValues(clause).some((name) => used.has(name)))
  })
}

function namesOfValues(root: TS.Node): string[] {
  const names: string[] = []
  const visit = (node: TS.Node): void => {
    if (ts.isIdentifier(node)) names.push(node.text)
    else if (!isOnlyType(node)) ts.forEachChild(node, visit)
  }
  visit(root)
  return names
}

function isOnlyType(node: TS.Node): boolean {
  if (ts.isHeritageClause(node)) return node.token === ts.SyntaxKind.ImplementsKeyword
  if (ts.isExpressionWithTypeArguments(node)) return false
  if (ts.isExportDeclaration(node) || ts.isImportSpecifier(node)) return node.isTypeOnly
  return ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)
}
