export default {
  test: {
    setupFiles: ["test/set-up.ts"],
    // The package is TypeScript source, which Node cannot import by itself.
    server: { deps: { inline: ["ouroboros-snake"] } },
  },
}
