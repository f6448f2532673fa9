// A packet starts with C1 or C3 and one byte of length, or with C2 or C4 and two. C3 and C4 are encrypted.
import { Malformed } from './malformed.ts';

export function headerSizeOf([type]: Buffer): number {
  return type === 0xc2 || type === 0xc4 ? 3 : 2;
}

export function isEncrypted([type]: Buffer): boolean {
  return type === 0xc3 || type === 0xc4;
}

/** Throws if the packet is too long for its header. */
export function stampLength(packet: Buffer): Buffer {
  packet.writeUIntBE(packet.length, 1, headerSizeOf(packet) - 1);
  return packet;
}

/** Cuts a stream into packets, wherever its reads begin and end. */
export class Framer {
  readonly #longest: number;
  #unread: Buffer = Buffer.alloc(0);

  constructor(longest = 0xffff) {
    this.#longest = longest;
  }

  /** Throws `Malformed`, after the whole packets before the fault. */
  *take(chunk: Buffer): Generator<Buffer> {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (
      let length = this.#nextLength();
      length !== null && length <= this.#unread.length;
      length = this.#nextLength()
    ) {
      const packet = this.#unread.subarray(0, length);
      this.#unread = this.#unread.subarray(length);
      yield packet;
    }
  }

  #nextLength(): number | null {
    const [type] = this.#unread;
    if (type === undefined) return null;
    if (type < 0xc1 || type > 0xc4) throw new Malformed(`no packet starts with 0x${type.toString(16)}`);
    const header = headerSizeOf(this.#unread);
    if (this.#unread.length < header) return null;
    const length = this.#unread.readUIntBE(1, header - 1);
    if (length <= header) throw new Malformed(`a length of ${length} leaves no room for a code`);
    if (length > this.#longest) throw new Malformed(`a length of ${length} is above the limit of ${this.#longest}`);
    return length;
  }
}
