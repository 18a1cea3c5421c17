// The VM spells an array as "array" after `+`, and as "[1,2]" in a template.
import type TS from "typescript"
import type { Emitter, Value } from "../internals"
import { callLibrary, operation } from "./code"
import { mayBe } from "./kinds"

/** The compiler's template is one call, whose first argument is the pattern. */
const MAX_TEMPLATE_VALUES = 7

/** `value` is that of `node`. What the VM spells rightly is left for it to spell. */
export function asText(emitter: Emitter, node: TS.Expression, value: Value): Value {
  return needsSpelling(emitter, node) ? callLibrary(emitter, "global_String", value) : value
}

export function emitText(emitter: Emitter, node: TS.Expression): Value {
  return asText(emitter, node, emitter.emitExpr(node))
}

export function emitTemplate(emitter: Emitter, node: TS.TemplateExpression): Value | undefined {
  const { head, templateSpans: spans } = node
  const suitsPattern =
    spans.length <= MAX_TEMPLATE_VALUES &&
    // The pattern takes "}}" for "}".
    ![head, ...spans.flatMap(({ expression, literal }) => [expression, literal])].some((part) =>
      String(emitter.constantFold(part)?.val).includes("}"),
    ) &&
    !spans.some(({ expression }) => needsSpelling(emitter, expression))
  if (suitsPattern) return undefined
  return spans.reduce((before, { expression, literal }) => {
    const text = operation(emitter, "ADD", before, emitText(emitter, expression))
    return literal.text ? operation(emitter, "ADD", text, emitter.emitExpr(literal)) : text
  }, emitter.emitExpr(head))
}

function needsSpelling(emitter: Emitter, node: TS.Expression): boolean {
  return mayBe(emitter, node, "array", "object")
}
