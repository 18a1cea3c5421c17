// `npm run assets`. The generated modules are committed so that a bare `devs build` works.
import "../hex"
import { join } from "node:path"
import { writeWhole } from "../files"
import { PROJECT_ROOT } from "../folders"
import { generatedSources, loadLevels } from "./content"

for (const [path, source] of Object.entries(generatedSources(loadLevels())))
  writeWhole(join(PROJECT_ROOT, path), source)
