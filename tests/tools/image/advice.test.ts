import { expect, it } from "vitest"
import { readText } from "../../../tools/files"
import { PROJECT_ROOT } from "../../../tools/folders"
import { ADVICE, COPY_SAVES_COMMAND } from "../../../tools/image/advice"
import { readManifest } from "../../../tools/manifest"

it("the manual gives the advice of flash and the site, word for word", () => {
  const manual = readText(`${PROJECT_ROOT}docs/consoles.md`)
    .replaceAll("**", "")
    .replace(/\s+/g, " ")
  const notes = readManifest().boards.flatMap(({ flashing }) => flashing.note ?? [])
  expect(notes.join()).toMatch(/Sprig is silent.*Color Plus is not supported/)
  const all = [...Object.values(ADVICE), COPY_SAVES_COMMAND, ...notes]
  expect(all.filter((words) => !manual.includes(words))).toEqual([])
})
