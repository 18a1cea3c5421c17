// Lists what a module exports, with each signature and comment, by asking TypeScript.
import ts from "typescript"

export interface Documented {
  signature: string
  /** Markdown on one line, or empty. */
  comment: string
}

export interface Export extends Documented {
  name: string
  kind: "class" | "interface" | "enum" | "function" | "constant" | "type"
  members: Documented[]
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  types: ["node"],
}
const SHOWN_MODIFIERS = new Set(["protected", "static", "readonly"])

export class ExportReader {
  private readonly program: ts.Program
  private readonly checker: ts.TypeChecker

  constructor(paths: string[]) {
    this.program = ts.createProgram(paths, OPTIONS)
    this.checker = this.program.getTypeChecker()
  }

  /** In order of name. For a file of declarations, these are the globals that it adds. */
  exportsOf(path: string): Export[] {
    const { checker } = this
    const file = this.program.getSourceFile(path)!
    const module = checker.getSymbolAtLocation(file)
    const declarations = module
      ? checker
          .getExportsOfModule(module)
          .map((each) =>
            each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each,
          )
          .map(({ declarations }) => declarations![0])
      : [...file.statements]
    return declarations
      .map((each) => this.describe(each))
      .sort((a, b) => a.name.localeCompare(b.name, "en"))
  }

  private describe(node: ts.Node): Export {
    const name = (node as ts.NamedDeclaration).name!.getText()
    const as = (kind: Export["kind"], signature: string, members: Documented[] = []): Export => ({
      ...{ name, kind, signature, members },
      comment: commentOf(node),
    })
    if (ts.isFunctionDeclaration(node)) return as("function", name + this.callOf(node))
    if (ts.isTypeAliasDeclaration(node)) return as("type", `${name} = ${textOf(node.type)}`)
    if (ts.isEnumDeclaration(node)) {
      const members = node.members.map((each) => documented(each, each.name.getText()))
      return as("enum", name, members)
    }
    if (ts.isVariableDeclaration(node)) return as("constant", name + this.valueOf(node))
    if (!ts.isClassDeclaration(node) && !ts.isInterfaceDeclaration(node))
      throw new Error(`${node.getSourceFile().fileName}: the reference cannot describe ${name}`)
    const heading = [name + genericsOf(node), ...(node.heritageClauses ?? []).map(textOf)].join(" ")
    const members = [...node.members].flatMap((member) => this.membersIn(member))
    return as(ts.isClassDeclaration(node) ? "class" : "interface", heading, members)
  }

  /** A constructor may declare fields too. */
  private membersIn(node: ts.ClassElement | ts.TypeElement): Documented[] {
    const fields = ts.isConstructorDeclaration(node)
      ? node.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, node))
      : []
    return [node, ...fields]
      .filter((each) => !(ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Private))
      .map((each) => {
        const modifiers = (ts.canHaveModifiers(each) && ts.getModifiers(each)) || []
        const words = modifiers.map(textOf).filter((word) => SHOWN_MODIFIERS.has(word))
        if (ts.isGetAccessor(each)) words.push("readonly")
        const mark = "questionToken" in each && each.questionToken ? "?" : ""
        const name = (each.name?.getText() ?? "constructor") + mark
        const isCalled = ts.isFunctionLike(each) && !ts.isGetAccessor(each)
        const rest = isCalled ? this.callOf(each) : `: ${this.typeOf(each)}`
        return documented(each, [...words, name + rest].join(" "))
      })
  }

  private callOf(node: ts.SignatureDeclaration): string {
    const parameters = node.parameters.map((each) => {
      const name = each.name.getText().replace(/^_/, "")
      const isOptional = each.questionToken || each.initializer
      return `${each.dotDotDotToken ? "..." : ""}${name}${isOptional ? "?" : ""}: ${this.typeOf(each)}`
    })
    return `${genericsOf(node)}(${parameters.join(", ")})${node.type ? `: ${textOf(node.type)}` : ""}`
  }

  private typeOf(node: ts.Node & { type?: ts.TypeNode }): string {
    if (node.type) return textOf(node.type)
    const { checker } = this
    return checker.typeToString(checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node)))
  }

  /** A literal's value, and otherwise only its type. */
  private valueOf(node: ts.VariableDeclaration): string {
    const type = this.checker.getTypeAtLocation(node)
    return type.isNumberLiteral() ? ` = ${type.value}` : `: ${this.typeOf(node)}`
  }
}

function documented(node: ts.Node, signature: string): Documented {
  return { signature, comment: commentOf(node) }
}

/** Tags, such as `@hot`, are for the build. */
function commentOf(node: ts.Node): string {
  const doc = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)
  return oneLine(ts.getTextOfJSDocComment(doc?.comment) ?? "")
}

function genericsOf({ typeParameters }: { typeParameters?: readonly ts.Node[] }): string {
  return typeParameters ? `<${typeParameters.map(textOf).join(", ")}>` : ""
}

function textOf(node: ts.Node): string {
  return oneLine(node.getText())
    .replace(/([[(]) /g, "$1")
    .replace(/,? ([\])])/g, "$1")
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim()
}
