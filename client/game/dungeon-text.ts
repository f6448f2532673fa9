// The interface's words for dungeons, raids and the search for a group.
import type { Grade } from '../../src/content/schema/instances.ts';
import type { Role, Roles } from '../../src/protocol/parties.ts';
import { ROLES } from '../../src/rules/roles.ts';

const AND = new Intl.ListFormat('en-GB');
const RESET = new Intl.DateTimeFormat('en-GB', { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' });
const ROLE_NAMES: Record<Role, string> = { tank: 'tank', healer: 'healer', damage: 'damage dealer' };

const several = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
const roles = (counts: Roles): string =>
  AND.format(ROLES.filter((role) => counts[role] > 0).map((role) => several(counts[role], ROLE_NAMES[role])));

export const DUNGEON_TEXT = {
  kinds: { dungeon: 'Dungeon', raid: 'Raid' },
  grades: { normal: 'Normal', heroic: 'Heroic' } satisfies Record<Grade, string>,
  players: (count: number): string => several(count, 'player'),

  browser: {
    headings: { dungeon: 'Dungeons', raid: 'Raids' },
    difficulty: 'Difficulty',
    size: 'Size',
    any: 'Any dungeon for my level',
    queue: 'Queue',
    queueFor: (place: string): string => `Queue for ${place}`,
    leaderOnly: 'Only your leader can queue the party and choose the difficulty.',
    tooMany: 'Your party is too large',
    boundUntil: (clock: number): string => `Bound until ${RESET.format(clock)}`,
  },

  queue: {
    title: 'Queue',
    waited: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    looking: 'Looking for a group…',
    missing: (counts: Roles): string => `Still missing: ${roles(counts)}.`,
    makeRoom: 'Your party has no room for that. Someone must leave.',
    found: 'A group is found',
    settingOut: (place: string): string => `You are about to enter ${place}.`,
    leave: 'Leave the queue',
  },

  progress: {
    title: 'Progress',
    slain: (slain: number, bosses: number): string => `Bosses slain: ${slain} of ${bosses}`,
    wipes: (count: number): string => `Wipes: ${count}`,
    cleared: 'Cleared',
    walkOut: 'Walk to the exit',
  },

  boss: { title: 'Boss', share: (share: number): string => `${Math.ceil(share * 100)}%` },

  calls: { join: 'Ask to join', invite: 'Invite', about: (what: string, name: string): string => `${what}: ${name}` },

  events: {
    youAsk: (leader: string): string => `You ask to join ${leader}'s group.`,
    asks: 'asks to join your group.',
    queued: (place: string): string => `You are in the queue for ${place}.`,
    found: (place: string): string => `A group is found for ${place}.`,
    unqueued: { left: 'You are out of the queue.', dropped: 'Your place in the queue has lapsed.' },
    entered: (place: string): string => `You enter ${place}.`,
    left: (place: string): string => `You leave ${place}.`,
    bossSlain: (boss: string): string => `${boss} is slain!`,
    cleared: (place: string): string => `${place} is cleared!`,
    wiped: 'Your group has fallen. Rise at the entrance and try again.',
  },
};
