import { nameOfType } from '../kernel/schemas.ts';
import type { AnyOf, Refusals } from './extensions.ts';
import type { Wording } from './typed/wording.ts';

/** Reasons to refuse a command, with what the player is told. Each feature adds its own. */
export const CORE_REFUSALS = {
  'unknown-character': 'Nobody has that name.',
  'unknown-place': 'There is no such place.',
  'unknown-item': 'There is no such item.',
  'unknown-ability': 'You do not know that ability.',
  'unknown-profession': 'There is no such profession.',
  'unknown-faction': 'There is no such faction.',
  'unknown-spec': 'That class has no such specialisation.',
  'unknown-class': 'There is no such class.',
  'bad-name': 'A name is 2 to 12 Latin letters and digits, and starts with a letter.',
  'name-taken': 'That name is taken.',
  'name-too-similar': 'That name looks too much like one that is taken.',
  'name-reserved': "That name could be mistaken for the realm's staff.",
  'not-a-bot': 'That character is not a bot.',
  'is-a-bot': 'That character is a bot.',
  offline: 'That character is offline.',
  online: 'That character is already online.',
  dead: 'You are dead.',
  'not-dead': 'That is only for the dead.',
  'not-a-ghost': 'Release your spirit first.',
  riding: 'You cannot do that on a ferry or in flight.',
  fighting: 'You cannot do that in a fight.',
  'in-battle': 'That cannot be done during the battle.',
  stunned: 'You are stunned.',
  busy: 'You are busy.',
  blocked: 'Nobody can stand there.',
  unreachable: 'There is no way there.',
  'no-target': 'You see no such target.',
  'target-dead': 'Your target is dead.',
  'too-far': 'That is too far away.',
  'no-line-of-sight': 'Something is in the way.',
  friendly: 'You cannot attack a friend.',
  hostile: 'You cannot help an enemy.',
  'not-contested': 'The factions may fight only on contested land.',
  'safe-zone': 'Nobody may fight in a safe zone.',
  evading: 'It has given up and is on its way home.',
  'level-too-low': 'Your level is too low.',
  'not-now': 'That ability needs something that is not so just now.',
  'not-ready': 'That is not ready yet.',
  'no-mana': 'You do not have enough mana.',
  'pet-present': 'Your pet is already with you.',
  'no-loot': 'There is nothing there for you.',
  'bags-full': 'Your bags are full.',
  'not-carried': 'You do not carry enough of that.',
  'not-usable': 'That cannot be used.',
  'not-wearable': 'You cannot wear that.',
  'slot-empty': 'You wear nothing there.',
  'no-vendor': 'There is no such vendor here.',
  'not-sold': 'That is not sold here.',
  'price-changed': 'The price has changed. Look at it again.',
  'one-is-enough': 'One of those is all that you need.',
  'not-sold-lately': 'You have not sold that many of those lately.',
  'no-repairs': 'This vendor does no repairs.',
  'no-wear': 'Your gear needs no repair.',
  'nothing-named': 'Name some Zen or an item.',
  'not-at-market': 'You need to be at a market square.',
  'no-zen': 'You do not have enough Zen.',
  yourself: 'You cannot do that to yourself.',
  'other-faction': 'They belong to the other faction.',
  'helping-from-safety': 'Leave the safe zone to help someone who is fighting outside it.',
  flying: 'You cannot do that in the air.',
  'no-fly': 'Nobody may fly there.',
  'too-fast': 'Slow down a little.',
  'unknown-command': 'There is no such command.',
  /** By a plug-in, whose own words take the place of these. */
  refused: 'That cannot be done.',
} as const;

export type CoreRefusal = keyof typeof CORE_REFUSALS;
export type Refusal = CoreRefusal | AnyOf<Refusals>;
export const refusalSchema = nameOfType<Refusal>();

/** Plain data. A `text` in it is what a person is shown. */
export type Result = Record<string, unknown>;

export type Outcome = { ok: true; result: Result } | { ok: false; error: Refusal; message: string; wording?: Wording };

/** As a program is told it. `error` names the refusal, such as `too-far`. */
export type Answer = { ok: true; text?: string } | { ok: false; error: string; message: string };

export function accepted(result: Result = {}): Outcome {
  return { ok: true, result };
}

/** Without a message, the engine gives the refusal's usual one as the reply leaves it. */
export function refused(error: Refusal, message = ''): Outcome {
  return { ok: false, error, message };
}
