/** For attempts whose failure is no fault. */
export function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt()
  } catch {
    return fallback
  }
}
