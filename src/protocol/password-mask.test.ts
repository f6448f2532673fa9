import { expect, it } from 'vitest';
import { withoutPassword } from './password-mask.ts';

it.each([
  ['account create ann secret', 'account create ann ********'],
  ['ACCOUNT  Create ann "a #1 secret" GM', 'ACCOUNT Create ann ******** GM'],
  ['account create ann gm', 'account create ann ********'],
  ['account password ann "unclosed secret', 'account password ann ********'],
  ['account password secret', 'account password ********'],
  ['account ann secret', 'account ********'],
  ['help account password', 'help account password'],
])('shows %s as %s', (line, shown) => {
  expect(withoutPassword(line)).toBe(shown);
});
