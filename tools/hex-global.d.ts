/** DeviceScript's literal for a buffer that stays in flash. On Node, tools/hex.ts supplies it. */
declare function hex(digits: TemplateStringsArray): Buffer
