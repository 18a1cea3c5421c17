// How src/engine/vault.ts spreads a long record over several settings. docs/formats.md has the layout.
import { MAX_VALUE_BYTES } from "../../hal/handheld"
import { checksumOf, viewOf } from "./bytes"
import type { Settings } from "./store-index"

enum Header {
  Checksum = 1,
  Bank = 5,
  Length = 6,
  Bytes = 8,
}

export function keyOfPart(key: string, bank: number, part: number): string {
  return `${key}.${bank}${part}`
}

/** The keys under which the record goes on, in order. */
export function laterPartsOf(key: string, settings: Settings): string[] {
  const first = settings.get(key)
  if (first?.length !== MAX_VALUE_BYTES) return []
  const bytes = Header.Bytes + viewOf(first).getUint16(Header.Length, true)
  return Array.from({ length: Math.ceil(bytes / MAX_VALUE_BYTES) - 1 }, (_, at) =>
    keyOfPart(key, first[Header.Bank], at + 1),
  ).filter((part) => settings.has(part))
}

/** The same record, under the other bank's keys. One that is damaged stays so. */
export function inOtherBank(key: string, settings: Settings): Settings {
  const first = Uint8Array.from(settings.get(key)!)
  const parts = laterPartsOf(key, settings).map((part) => settings.get(part)!)
  const sum = (): number =>
    checksumOf(Uint8Array.from([first, ...parts].flatMap((each) => [...each]).slice(Header.Bank)))
  const rest = viewOf(first).getUint32(Header.Checksum, true) ^ sum()
  first[Header.Bank] ^= 1
  viewOf(first).setUint32(Header.Checksum, rest ^ sum(), true)
  return new Map([
    [key, first],
    ...parts.map((part, at) => [keyOfPart(key, first[Header.Bank], at + 1), part] as const),
  ])
}
