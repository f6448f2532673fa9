import { Rejection } from './words.ts';

/** The form in which an account's name is stored and compared. Throws a `Rejection` for a name that none may have. */
export function accountKey(name: string): string {
  if (/^[a-z0-9][\w.@-]{0,39}$/i.test(name)) return name.toLowerCase();
  throw new Rejection(
    'bad-account-name',
    'account: must be up to 40 letters, digits and the signs _ . @ -, starting with a letter or digit',
  );
}
