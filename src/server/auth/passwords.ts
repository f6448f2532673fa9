import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 16 MB a check. Each hash records its own cost, so this can rise. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;
const SALT_BYTES = 16;

/** Node has four threads for such work, and saving needs the other two for files and compression. */
const limit = pLimit(2);

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const job = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) => (error ? reject(error) : resolve(key)));
    });
  return limit(job);
}

function hashOf(salt: string, key: Buffer): string {
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** No password fits it, and finding that out takes as long as with any other hash. */
export const DECOY_HASH = hashOf(randomBytes(SALT_BYTES).toString('base64url'), randomBytes(KEY_BYTES));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES).toString('base64url');
  return hashOf(salt, await derive(password, salt, COST));
}

export async function isPasswordOf(hash: string, password: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const expected = Buffer.from(key, 'base64url');
  if (expected.length !== KEY_BYTES) return false;
  return timingSafeEqual(await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) }), expected);
}
