// Puts the crash screen's `try` round the entry point, once the passes are done.
//   main()  ->  try { main() } catch (error) { try { showCrash(error) } catch {} throw error }
// A `try` in the source would cost 3.5 KB and much speed, since the analysis must then allow for
// objects whose making a throw cut short. None can be met here: the program never goes on, and the
// source holds a call of `showCrash` that shows the analysis all it needs, the stage's display.
import { Op } from "./ops"
import { type Fn, load, type Module, node, reference, temporary } from "./tree"

const HANDLER = { name: "showCrash", file: "src/engine/crash-screen.ts" }

/** Leaves alone a program that has no crash screen. `files` are those that its sites count. */
export function withLastResort(module: Module, files: string[]): Module {
  const isHandler = ({ name, body }: Fn): boolean =>
    name === HANDLER.name && files[body.at(-1)!.site.file] === HANDLER.file
  const handler = module.functions.find(isHandler)
  if (!handler) return module
  const [main] = module.functions
  const site = { ...main.body[0].site, caller: undefined, isHidden: true }
  const error = temporary()
  const [caught, screenFailed] = [node(Op.Label, site), node(Op.Label, site)]
  main.tryDepth += 1
  main.body = [
    node(Op.Try, site, [], { target: caught }),
    ...main.body,
    caught,
    node(Op.Catch, site, [], { result: error }),
    node(Op.Try, site, [], { target: screenFailed }),
    node(Op.Call, site, [reference(handler, site), load(error, site)]),
    // This lands in the handler below too, so the first error is the one that the firmware logs.
    node(Op.Throw, site, [load(error, site)]),
    screenFailed,
    node(Op.Catch, site),
    node(Op.Throw, site, [load(error, site)]),
  ]
  return module
}
