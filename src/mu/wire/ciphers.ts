import { isEncrypted } from './framing.ts';
import { CLIENT_KEYS, SERVER_KEYS, SimpleModulus } from './simple-modulus.ts';
import { scramble, unscramble } from './xor.ts';

/** What one end of a connection does to packets. `open` throws `Malformed`. */
export interface Cipher {
  seal(packet: Buffer): Buffer;
  open(packet: Buffer): Buffer;
}

/** For both ends of a connection to the connect server. */
export const PLAIN: Cipher = { seal: (packet) => packet, open: (packet) => packet };

function modular(sending: SimpleModulus, receiving: SimpleModulus): Cipher {
  return {
    seal: (packet) => (isEncrypted(packet) ? sending.encrypt(packet) : packet),
    open: (packet) => (isEncrypted(packet) ? receiving.decrypt(packet) : packet),
  };
}

export function serverCipher(): Cipher {
  const { seal, open } = modular(new SimpleModulus(SERVER_KEYS), new SimpleModulus(CLIENT_KEYS));
  return { seal, open: (packet) => unscramble(open(packet)) };
}

export function clientCipher(): Cipher {
  const { seal, open } = modular(new SimpleModulus(CLIENT_KEYS), new SimpleModulus(SERVER_KEYS));
  return { seal: (packet) => seal(scramble(packet)), open };
}
