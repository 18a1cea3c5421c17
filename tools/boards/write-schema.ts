// Rewrites boards/board.schema.json, which editors read.
import { writeWhole } from "../files"
import { jsonSchemaOfBoards } from "./board-schema"
import { SCHEMA_PATH } from "./board-target"

writeWhole(SCHEMA_PATH, `${JSON.stringify(jsonSchemaOfBoards(), null, 2)}\n`)
