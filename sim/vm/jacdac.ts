// Just enough of the Jacdac wire format to be the VM's gamepad and buzzer.

export interface Packet {
  service: number
  command: number
  data: Uint8Array
}

const FRAME_HEADER_BYTES = 12
const PACKET_HEADER_BYTES = 4
const IS_COMMAND = 1
const TWIN_MESSAGE_SIZE = 0xff
const TWIN_TOPIC_OFFSET = 16
const HOST_ID = new TextEncoder().encode("ourohost")

/** A report from the host's device. */
export function reportFrame({ service, command, data }: Packet): Uint8Array {
  const size = PACKET_HEADER_BYTES + padded(data.length)
  const frame = new Uint8Array(FRAME_HEADER_BYTES + size)
  frame.set([size, 0, ...HOST_ID, data.length, service, command & 0xff, command >> 8, ...data], 2)
  new DataView(frame.buffer).setUint16(0, crc16(frame.subarray(2)), true)
  return frame
}

export function commandsToHost(frame: Uint8Array): Packet[] {
  if (!(frame[3] & IS_COMMAND) || !HOST_ID.every((byte, index) => frame[4 + index] === byte))
    return []
  const packets: Packet[] = []
  for (
    let at = FRAME_HEADER_BYTES;
    at < frame.length;
    at += PACKET_HEADER_BYTES + padded(frame[at])
  ) {
    const data = frame.subarray(at + PACKET_HEADER_BYTES, at + PACKET_HEADER_BYTES + frame[at])
    packets.push({ service: frame[at + 1], command: frame[at + 2] | (frame[at + 3] << 8), data })
  }
  return packets
}

/** Reads the oversized frame in which a simulated program talks to its host, if this is one. */
export function twinMessage(frame: Uint8Array): { topic: string; data: Uint8Array } | undefined {
  if (frame[2] !== TWIN_MESSAGE_SIZE) return undefined
  const end = frame.indexOf(0, TWIN_TOPIC_OFFSET)
  return {
    topic: String.fromCharCode(...frame.subarray(TWIN_TOPIC_OFFSET, end)),
    data: frame.subarray(end + 1),
  }
}

export function wordBytes(words: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(words).buffer)
}

function padded(bytes: number): number {
  return (bytes + 3) & ~3
}

/** CRC-16/CCITT-FALSE. */
function crc16(bytes: Uint8Array): number {
  let crc = 0xffff
  for (const byte of bytes) {
    crc ^= byte << 8
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  return crc
}
