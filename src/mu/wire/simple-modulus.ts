// The cipher of C3 and C4 packets. It turns each 8 bytes into 11: four numbers of 18 bits, a count and a checksum.

import { headerSizeOf, stampLength } from './framing.ts';
import { Malformed } from './malformed.ts';

/** One for each 16-bit word of a block. */
export type Keys = readonly { modulus: number; encrypt: number; decrypt: number; mask: number }[];

export const CLIENT_KEYS: Keys = [
  { modulus: 128079, encrypt: 23489, decrypt: 31544, mask: 48413 },
  { modulus: 164742, encrypt: 11911, decrypt: 2047, mask: 46165 },
  { modulus: 70235, encrypt: 19816, decrypt: 57011, mask: 15171 },
  { modulus: 106898, encrypt: 13647, decrypt: 10183, mask: 37433 },
];

export const SERVER_KEYS: Keys = [
  { modulus: 73326, encrypt: 13169, decrypt: 18035, mask: 62004 },
  { modulus: 109989, encrypt: 19036, decrypt: 30340, mask: 64409 },
  { modulus: 98843, encrypt: 35482, decrypt: 24701, mask: 35374 },
  { modulus: 171058, encrypt: 29587, decrypt: 11141, mask: 64599 },
];

const PLAIN_BLOCK = 8;
const CIPHER_BLOCK = 11;
const COUNT_MASK = 0x3d;

function checksumOf(plain: Buffer): number {
  return plain.reduce((sum, byte) => sum ^ byte, 0xf8);
}

/** A number goes on the wire as its low byte, its high byte and its top two bits. Each starts two bits further into a byte. */
function packNumber(block: Buffer, index: number, value: number): void {
  const wire = ((value & 0xff) << 10) | (((value >> 8) & 0xff) << 2) | (value >> 16);
  block.writeUIntBE(block.readUIntBE(2 * index, 3) | (wire << (6 - 2 * index)), 2 * index, 3);
}

function unpackNumber(block: Buffer, index: number): number {
  const wire = block.readUIntBE(2 * index, 3) >> (6 - 2 * index);
  return ((wire >> 10) & 0xff) | (((wire >> 2) & 0xff) << 8) | ((wire & 3) << 16);
}

function encryptBlock(keys: Keys, bytes: Buffer): Buffer {
  const plain = Buffer.concat([bytes], PLAIN_BLOCK);
  let carry = 0;
  const numbers = keys.map(({ modulus, encrypt, mask }, index) => {
    const number = ((plain.readUInt16LE(2 * index) ^ mask ^ carry) * encrypt) % modulus;
    carry = number & 0xffff;
    return { number, mask };
  });
  const block = Buffer.alloc(CIPHER_BLOCK);
  for (const [index, { number, mask }] of numbers.entries()) {
    const next = numbers[index + 1];
    packNumber(block, index, next ? number ^ mask ^ (next.number & 0xffff) : number);
  }
  const checksum = checksumOf(plain);
  block.set([bytes.length ^ COUNT_MASK ^ checksum, checksum], 9);
  return block;
}

function decryptBlock(keys: Keys, block: Buffer): Buffer {
  const numbers: number[] = [];
  for (const [index, { mask }] of [...keys.entries()].reverse()) {
    const [next] = numbers;
    numbers.unshift(unpackNumber(block, index) ^ (next === undefined ? 0 : mask ^ (next & 0xffff)));
  }
  const plain = Buffer.alloc(PLAIN_BLOCK);
  for (const [index, { modulus, decrypt, mask }] of keys.entries()) {
    const word = (((numbers[index] ?? 0) * decrypt) % modulus) ^ mask ^ (numbers[index - 1] ?? 0);
    plain.writeUInt16LE(word & 0xffff, 2 * index);
  }
  const checksum = block.readUInt8(10);
  const count = block.readUInt8(9) ^ checksum ^ COUNT_MASK;
  if (count > PLAIN_BLOCK || checksumOf(plain) !== checksum)
    throw new Malformed('an encrypted block has a wrong checksum');
  return plain.subarray(0, count);
}

function mapBlocks(bytes: Buffer, size: number, convert: (block: Buffer) => Buffer): Buffer {
  const starts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) => index * size);
  return Buffer.concat(starts.map((start) => convert(bytes.subarray(start, start + size))));
}

/** One direction of one connection, with its count of packets. */
export class SimpleModulus {
  readonly #keys: Keys;
  #counter = 0;

  constructor(keys: Keys) {
    this.#keys = keys;
  }

  encrypt(packet: Buffer): Buffer {
    const header = headerSizeOf(packet);
    const plain = Buffer.concat([Buffer.of(this.#count()), packet.subarray(header)]);
    const body = mapBlocks(plain, PLAIN_BLOCK, (block) => encryptBlock(this.#keys, block));
    return stampLength(Buffer.concat([packet.subarray(0, header), body]));
  }

  /** Throws `Malformed`. */
  decrypt(packet: Buffer): Buffer {
    const header = headerSizeOf(packet);
    const body = packet.subarray(header);
    if (body.length % CIPHER_BLOCK !== 0)
      throw new Malformed(`an encrypted body of ${body.length} bytes is not whole blocks`);
    const plain = mapBlocks(body, CIPHER_BLOCK, (block) => decryptBlock(this.#keys, block));
    if (plain.length < 2) throw new Malformed('an encrypted packet has no code');
    const expected = this.#count();
    if (plain[0] !== expected) throw new Malformed(`the counter is ${plain[0]}, and should be ${expected}`);
    return stampLength(Buffer.concat([packet.subarray(0, header), plain.subarray(1)]));
  }

  #count(): number {
    const counter = this.#counter;
    this.#counter = (counter + 1) % 256;
    return counter;
  }
}
