// Cuts a program down, one edit at a time, for as long as it still shows something.
import { smallerTexts } from "./edits"
import { laidOut } from "./layout"

/** No single edit of the result still shows it. */
export async function shrink(source, stillShows) {
  let smallest = source
  for (let before; before !== smallest;) {
    before = smallest
    // Going on from the same place spares trying the edits that have just failed.
    for (let texts = smallerTexts(smallest), at = 0; at < texts.length;) {
      const candidate = laidOut(texts[at])
      if (candidate.length < smallest.length && (await stillShows(candidate))) {
        const saving = smallest.length - texts[at].length
        smallest = candidate
        texts = smallerTexts(smallest).filter((text) => smallest.length - text.length <= saving)
        at = 0
      } else at++
    }
  }
  return smallest
}
