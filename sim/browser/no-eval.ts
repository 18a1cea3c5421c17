// Import this before any schema. Zod would otherwise try `eval`, which the page's policy reports.
import * as z from "zod"

z.config({ jitless: true })
