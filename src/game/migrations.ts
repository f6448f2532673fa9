// How what the core stores has changed. Features keep their own migrations.

import { z } from 'zod';
import type { MigrationStep } from '../kernel/slices.ts';
import { renameField, upFrom, withNewFields } from '../kernel/slices.ts';
import { NEVER } from '../kernel/time.ts';

export const WIDENED: MigrationStep = {
  change: 'It allows more, and all that was stored still fits.',
  up: (old) => old,
};

export const ZONES: MigrationStep = { change: 'Its "sites" are called "zones".', up: renameField('sites', 'zones') };

export const AFTER_FIGHTS: MigrationStep = {
  change: "It may wait to log out, and keeps its pet's health.",
  up: upFrom(z.looseObject({}), (old) => ({ ...old, petHealth: 1, leavesAt: NEVER })),
};

export const BUILDS: MigrationStep = {
  change: 'It has a specialisation and talents to choose, and a gear score, which is worked out as the realm opens.',
  up: withNewFields({ spec: null, talents: [], gearScore: 0 }),
};

const oldFoe = z.looseObject({ id: z.number(), damage: z.number() });
const oldZone = z.looseObject({ monsters: z.array(z.looseObject({ foes: z.array(oldFoe) })) });

export const CREDITS: MigrationStep = {
  change: "A monster's record of damage is kept apart from its foes.",
  up: upFrom(oldZone, (old) => ({
    ...old,
    monsters: old.monsters.map((monster) => ({
      ...monster,
      foes: monster.foes.map(({ damage: _damage, ...foe }) => foe),
      credits: monster.foes.flatMap(({ id, damage }) => (damage > 0 ? { id, damage, support: 0 } : [])),
    })),
  })),
};

export const PACE: MigrationStep = {
  change: 'It keeps its pace, and always has lists of its sales and skills.',
  up: upFrom(z.looseObject({}), (old) => ({ sold: [], skills: {}, ...old, pace: null })),
};

const withCreatures = z.looseObject({ monsters: z.array(z.unknown()), pets: z.array(z.unknown()) });

export const CREATURES_PACE: MigrationStep = {
  change: 'Its monsters and pets keep their pace.',
  up: upFrom(withCreatures, ({ monsters, pets, ...old }) => {
    const withPace = withNewFields({ pace: null });
    return { ...old, monsters: monsters.map(withPace), pets: pets.map(withPace) };
  }),
};

const oldRequest = z.looseObject({ type: z.enum(['party', 'guild', 'siege', 'whisper']) });

export const REQUESTS: MigrationStep = {
  change: 'Every command that the realm decides travels as one kind of request.',
  up: upFrom(oldRequest, ({ type, to, say, ...old }) => ({
    alive: true,
    goods: null,
    ...(type === 'whisper' && { command: { type: 'chat', channel: 'whisper', to, say } }),
    ...old,
    type: 'request',
  })),
};

export const FLOWS: MigrationStep = { change: 'It keeps its Zen by cause.', up: withNewFields({ flows: {} }) };

const oldMemory = z.array(z.looseObject({ id: z.number(), opinion: z.number(), at: z.number(), deed: z.string() }));
const oldMind = z.looseObject({ id: z.number(), memory: oldMemory });
const withMemories = z.looseObject({
  mail: z.array(
    z.looseObject({
      type: z.string(),
      bot: z.unknown().optional(),
      memory: oldMemory.optional(),
      pilot: oldMind.nullish(),
    }),
  ),
  realm: z.looseObject({ members: z.array(z.looseObject({ summary: z.looseObject({ id: z.number() }) })) }),
  planner: z.looseObject({ bots: z.array(oldMind) }),
  zones: z.array(z.looseObject({ pilots: z.array(oldMind) })),
});

export const TIES: MigrationStep = {
  change: "Bots' memories of players have become ties, which the realm owns.",
  up: upFrom(withMemories, (old) => {
    const { mail, realm, planner, zones } = old;
    const ids = new Set(realm.members.map(({ summary }) => summary.id));
    // The later in this list, the fresher.
    const memories = new Map<unknown, z.output<typeof oldMemory> | undefined>([
      ...planner.bots.map(({ id, memory }) => [id, memory] as const),
      ...mail.filter(({ type }) => type === 'keepsake').map(({ bot, memory }) => [bot, memory] as const),
      ...[...zones.flatMap(({ pilots }) => pilots), ...mail.flatMap(({ pilot }) => pilot ?? [])].map(
        ({ id, memory }) => [id, memory] as const,
      ),
    ]);
    const tiesOf = (holder: number): unknown[] =>
      (memories.get(holder) ?? [])
        .filter(({ id }) => ids.has(id))
        .map(({ id, opinion, at, deed }) => ({ id, strength: opinion, at, clears: 0, causes: [{ deed, at }] }));
    // A pilot that is about to be made gets its copy in a message of its own.
    const copies = mail.flatMap(({ type, who, memory }) =>
      type === 'assign' ? { type: 'ties', who, known: memories.get(who) ?? memory, forgotten: [], ticket: null } : [],
    );
    return {
      ...old,
      mail: [
        ...mail.filter(({ type }) => type !== 'keepsake').map(({ memory: _memory, ...message }) => message),
        ...copies,
      ],
      realm: { ...realm, members: realm.members.map((member) => ({ ...member, ties: tiesOf(member.summary.id) })) },
      planner: { ...planner, bots: planner.bots.map(({ memory: _memory, ...bot }) => bot) },
    };
  }),
};

/** For a slice that the snapshot's own step has already changed. */
export const WITHOUT_MEMORY: MigrationStep = { change: "It no longer holds a bot's memory.", up: (old) => old };
