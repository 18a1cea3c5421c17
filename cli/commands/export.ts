import type { Command } from "commander"
import { pageHtml } from "../../sim/publish/page-html"
import { type OwnContent, pathsOf } from "../../tools/assets/content"
import { buildProgram } from "../../tools/build-program"
import { writeWhole } from "../../tools/files"
import { readManifest } from "../../tools/manifest"
import { withContentOptions, withExamples } from "../arguments"
import { print, sayWhileWorking } from "../output"
import { protectInputs } from "../overwrites"

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("write the simulator as one page that plays from disk, with no network")
    .option("--out <file>", "where to write it", "ouroboros.html")
    .action((options: OwnContent & { out: string }) => {
      protectInputs({ "a level": pathsOf(options) }, { "--out": options.out })
      const html = pageHtml(buildProgram(readManifest().simulator, options, sayWhileWorking))
      writeWhole(options.out, html)
      print(`Wrote ${options.out} (${Buffer.byteLength(html)} bytes).`)
    })
  withExamples(withContentOptions(command), "export --out snake.html --castle my-castle")
}
