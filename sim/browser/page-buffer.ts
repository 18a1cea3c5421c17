// What the games' own code needs of `Buffer`. The bundler puts this in its place, in our script only.
class PageBuffer extends Uint8Array {
  static alloc(bytes: number): PageBuffer {
    return new PageBuffer(bytes)
  }

  override toString(): string {
    return new TextDecoder().decode(this)
  }
}

export { PageBuffer as Buffer }
