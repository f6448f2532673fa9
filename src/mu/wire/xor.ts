import { headerSizeOf } from './framing.ts';

const KEY_32 = Buffer.from('ab11cdfe1823c5a3ca33c1cc666721f33212153529fffe1d44efcd41263c4e4d', 'hex');
const KEY_3 = Buffer.from('fccfab', 'hex');

/** Each byte after the code is chained to the scrambled byte before it. */
function chain(packet: Buffer, scrambled: 'input' | 'output'): Buffer {
  const output = Buffer.from(packet);
  const previous = scrambled === 'input' ? packet : output;
  for (let at = headerSizeOf(packet) + 1; at < packet.length; at++) {
    output[at] = packet.readUInt8(at) ^ previous.readUInt8(at - 1) ^ KEY_32.readUInt8(at % KEY_32.length);
  }
  return output;
}

export function scramble(packet: Buffer): Buffer {
  return chain(packet, 'output');
}

export function unscramble(packet: Buffer): Buffer {
  return chain(packet, 'input');
}

/** For the account and the password in a login. It is its own inverse. */
export function xor3(field: Buffer): Buffer {
  return Buffer.from(field.map((byte, at) => byte ^ KEY_3.readUInt8(at % KEY_3.length)));
}
