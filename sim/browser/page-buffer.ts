// What the games' own code needs of `Buffer`. The bundler puts this in its place, in our script only.
class PageBuffer extends Uint8Array {
  static alloc(bytes: number): PageBuffer {
    return new PageBuffer(bytes)
  }

  /** As tools/hex.ts gives it to Node. */
  get blitAt(): (at: number, source: Uint8Array, from: number, length: number) => void {
    return (at, source, from, length) => {
      if (at >= 0 && at < this.length)
        this.set(source.subarray(from, from + Math.min(length, this.length - at)), at)
    }
  }

  override toString(): string {
    return new TextDecoder().decode(this)
  }
}

export { PageBuffer as Buffer }
