// `npm run reference`.
import { writeWhole } from "../files"
import { REFERENCE_PATH, referencePage } from "./reference-page"

writeWhole(REFERENCE_PATH, await referencePage())
