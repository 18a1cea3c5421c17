// The files that a site's USB buttons load: the client, and each console's program.
import type { BuiltInKeys } from "../../tools/cable/cabled-console"
import type { Program } from "../../tools/compiler/compile"
import type { BoardTarget } from "../../tools/manifest"
import { programScriptOf, USB_SCRIPT } from "../browser/usb/site-scripts"
import { builtInKeys } from "../saves/built-in-keys"
import { bundleScript } from "./bundle-script"
import { globalOf, valueScript } from "./html"

export interface UsbData {
  builtInKeys: BuiltInKeys
  boardNames: Record<string, string>
}

export interface SiteProgram {
  /** In base64. */
  bytecode: string
  /** Which of its buffers holds Maze's levels, if it has Snake. */
  mazesBuffer?: number
}

export function usbScriptNames(boards: BoardTarget[]): string[] {
  return [USB_SCRIPT, ...boards.map(({ id }) => programScriptOf(id))]
}

export async function clientScript(boards: BoardTarget[]): Promise<[name: string, text: string]> {
  const data: UsbData = {
    builtInKeys: await builtInKeys(),
    boardNames: Object.fromEntries(boards.map(({ id, name }) => [id, name])),
  }
  const text = bundleScript("sim/browser/usb/jobs.ts", {
    globalName: globalOf(USB_SCRIPT),
    define: { SITE: JSON.stringify(data) },
    // jacdac-ts asks for these only on Node.
    external: ["fs", "net"],
  })
  return [USB_SCRIPT, text]
}

export function programScript({ id }: BoardTarget, program: Program): [name: string, text: string] {
  const name = programScriptOf(id)
  const value: SiteProgram = {
    bytecode: program.bytecode.toString("base64"),
    mazesBuffer: program.levelBuffers?.mazes[0],
  }
  return [name, valueScript(name, value)]
}
