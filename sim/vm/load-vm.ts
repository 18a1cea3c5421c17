import { vmSource } from "../../tools/compiler/cache"
import { evaluateLifted } from "../../tools/compiler/cli-bundle"
import type { VmLoader } from "./vm-host"

/** A JavaScript expression whose value is a VmLoader. */
export function vmLoaderSource(): string {
  return `(Date, console) => ${vmSource()}`
}

let loader: VmLoader | undefined

export function vmLoaderOnNode(): VmLoader {
  return (loader ??= evaluateLifted<VmLoader>(vmLoaderSource()))
}
