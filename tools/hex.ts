// Import this before any module of the games.
Object.assign(globalThis, {
  hex: (digits: TemplateStringsArray): Buffer => Buffer.from(digits[0].replace(/\s/g, ""), "hex"),
})
