import { composed, NAME_LETTER, nameKey } from '../kernel/names.ts';
import { Rejection } from './typed/words.ts';

const ACCOUNT_NAME = new RegExp(`^[${NAME_LETTER}0-9][${NAME_LETTER}0-9_.@-]{0,39}$`);

/** The form in which an account's name is stored and compared. Throws a `Rejection` for a name that none may have. */
export function accountKey(name: string): string {
  if (ACCOUNT_NAME.test(composed(name))) return nameKey(name);
  throw new Rejection(
    'bad-account-name',
    "An account's name is up to 40 Latin letters, digits and the signs _ . @ -, and starts with a letter or digit.",
  );
}
