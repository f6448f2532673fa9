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
