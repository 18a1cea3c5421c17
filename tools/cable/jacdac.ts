// jacdac-ts is 1.4 MB, so it is loaded when the first port is opened.
// Its `exports` hide its typings, which are therefore named by their path.
import type * as Library from "../../node_modules/jacdac-ts/dist/types/src/jacdac"

export type Packet = Library.Packet

export let jacdac: typeof Library

export async function loadJacdac(): Promise<void> {
  // @ts-expect-error: see above.
  jacdac ??= await import("jacdac-ts")
}
