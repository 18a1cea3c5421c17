import didYouMean, { ThresholdTypeEnums } from "didyoumean2"

/** What to tell someone who wrote `text` and must have meant one of `names`. */
export function suggestionFor(text: string, names: readonly string[]): string {
  const nearest = nearestTo(text, names)
  return nearest ? `did you mean "${nearest}"?` : `the choices are ${names.join(", ")}`
}

export function nearestTo(text: string, names: readonly string[]): string | undefined {
  const options = { thresholdType: ThresholdTypeEnums.SIMILARITY, threshold: 0.3 }
  return didYouMean(text.slice(0, 100), [...names], options) ?? undefined
}
