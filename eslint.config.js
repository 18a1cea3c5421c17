import js from "@eslint/js"
import globals from "globals"
import typescript from "typescript-eslint"

const NODE_AND_DOM = {
  regex: "^(?!\\.)",
  message: "Portable code imports only this project's files.",
}
const NON_DEVICE = {
  regex: "^(?!\\.|@devicescript/)",
  message: "Device code imports only DeviceScript's library.",
}
const folders = (...names) => ({
  regex: `(^|/)\\.\\./(${names.join("|")})(/|$)`,
  message: "Imports run one way: see docs/architecture.md.",
})
const DRIVERS = { regex: "(^|/)devicescript/", message: "The games see only the HAL's interfaces." }
const PIXELS = {
  regex: "/(hal|views|screens|generated)/",
  message: "Rules know nothing of pixels.",
}
const ABOVE_SRC = folders("boards", "sim", "tools", "cli", "tests")

const forbid = (files, ...patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
})

const GENERATED = {
  snake: "snake-assets|mazes|portal-mazes",
  castle: "castle-assets|castles",
  console: "console-assets",
}

/** A folder of src/ that may import neither these others nor their assets. */
const portable = (folder, ...strangers) =>
  forbid([`src/${folder}/**`], ABOVE_SRC, DRIVERS, NODE_AND_DOM, folders("games", ...strangers), {
    regex: `/generated/(art|tunes|${strangers.map((name) => GENERATED[name]).join("|")})$`,
    message: "Each game keeps to its own assets, and hands them to the engine.",
  })

export default typescript.config(
  { ignores: [".devicescript", "src/generated", "{examples,tests/bench}/*/src/assets.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { process: "readonly", URL: "readonly" } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["**/*.ts"],
    ignores: ["tests/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // The type checker leaves tests out, so only this finds a missing import before a slow run.
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, hex: "readonly" } },
    rules: { "no-undef": "error" },
  },
  {
    files: ["{boards,examples,hal,src}/**"],
    // A game's folder is compiled as a user's is, with the corrections.
    ignores: ["examples/*/src/**"],
    rules: {
      // The subset has no `this` in a closure.
      "@typescript-eslint/no-this-alias": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector: "ChainExpression [optional=true] [optional=true]",
          message: "The stock compiler tests only the last ?. of a chain.",
        },
      ],
      "no-restricted-properties": [
        "error",
        ...["insert", "pop", "shift", "splice"].map((property) => ({
          property,
          message: "The VM revives a shortened array's freed entries: see docs/architecture.md.",
        })),
      ],
    },
  },
  // A later entry replaces an earlier one for the files that both match.
  forbid(["cli/**"], folders("boards", "tests"), DRIVERS),
  forbid(["sim/**"], folders("boards", "cli", "tests")),
  forbid(["tools/**"], folders("boards", "sim", "cli", "tests"), DRIVERS),
  forbid(
    ["boards/**", "examples/**", "src/main.ts", "src/entries/**"],
    folders("sim", "tools", "cli", "tests"),
    NON_DEVICE,
  ),
  forbid(["examples/*/src/**"], {
    regex: "^(?!\\./|ouroboros-snake/(engine|hal)$)",
    message: "A game imports its own files and the package's entry points.",
  }),
  forbid(["hal/devicescript/**"], ABOVE_SRC, folders("src"), NON_DEVICE),
  forbid(["hal/*.ts"], ABOVE_SRC, folders("src"), DRIVERS, NODE_AND_DOM),
  forbid(["src/games.ts"], ABOVE_SRC, DRIVERS, NODE_AND_DOM),
  portable("engine", "snake", "castle", "console"),
  portable("console", "snake", "castle"),
  portable("castle", "snake", "console"),
  portable("snake", "castle", "console"),
  forbid(
    ["src/snake/{rules,pilots}/**"],
    ABOVE_SRC,
    NODE_AND_DOM,
    folders("castle", "console", "games"),
    PIXELS,
  ),
)
