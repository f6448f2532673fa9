/** Every reason to refuse a command, with what the player is told. */
export const REFUSALS = {
  'unknown-character': 'Nobody has that name.',
  'unknown-place': 'There is no such place.',
  'unknown-item': 'There is no such item.',
  'unknown-ability': 'You do not know that ability.',
  'unknown-recipe': 'There is no such recipe.',
  'unknown-profession': 'There is no such profession.',
  'unknown-faction': 'There is no such faction.',
  'unknown-class': 'There is no such class.',
  'unknown-line': 'There is no such line.',
  'bad-name': 'A name is 2 to 12 letters and digits, and starts with a letter.',
  'name-taken': 'That name is taken.',
  'not-a-bot': 'That character is not a bot.',
  offline: 'That character is offline.',
  online: 'That character is already online.',
  dead: 'You are dead.',
  'not-dead': 'That is only for the dead.',
  'not-a-ghost': 'Release your spirit first.',
  riding: 'You cannot do that on a ferry or in flight.',
  fighting: 'You cannot do that in a fight.',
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
  'no-repairs': 'This vendor does no repairs.',
  'no-wear': 'Your gear needs no repair.',
  'no-zen': 'You do not have enough Zen.',
  'wrong-profession': 'That needs another profession.',
  'same-profession': 'That is your profession already.',
  depleted: 'There is nothing left to gather.',
  'no-workshop': 'You need to be at a workshop.',
  'no-materials': 'You lack the materials.',
  'no-water': 'You need to stand by water.',
  'no-link': 'No such portal, ferry or taxi leaves from this map.',
  'ferry-away': 'The ferry is not at the dock.',
  'wrong-faction': 'That is only for the other faction.',
  'empty-message': 'There is nothing to say.',
  'too-fast': 'Slow down a little.',
} as const;

export type Refusal = keyof typeof REFUSALS;

export type Outcome =
  { ok: true; result: Record<string, string | number> } | { ok: false; error: Refusal; message: string };

export function accepted(result: Record<string, string | number> = {}): Outcome {
  return { ok: true, result };
}

export function refused(error: Refusal, message: string = REFUSALS[error]): Outcome {
  return { ok: false, error, message };
}
