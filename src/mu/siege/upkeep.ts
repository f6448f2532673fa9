import { z } from 'zod';
import { type Upgrade, WORKS, type WorkKind } from '../../content/schema/siege.ts';
import type { WorkRecord } from '../../features/siege/protocol/castle.ts';
import { type Codes, FAILED, resultOf, SUCCESS } from '../guild/results.ts';
import { type Attempt, on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { UNAUTHORIZED } from './codes.ts';

const NPC_NUMBERS: Record<WorkKind, number> = { gate: 277, statue: 283 };
const UPGRADE_TYPES: Partial<Record<number, Upgrade>> = { 1: 'defense', 2: 'regen', 3: 'life' };

const NO_ZEN = 3;
const BAD_TYPE = 5;
const BAD_VALUE = 6;
const NO_SUCH_NPC = 7;

const BUY: Codes = { ...UNAUTHORIZED, 'no-zen': NO_ZEN, 'still-standing': 4 };
/** A whole structure is as the client wants it. */
const REPAIR: Codes = { ...UNAUTHORIZED, 'no-zen': NO_ZEN, undamaged: SUCCESS };
const UPGRADE: Codes = {
  ...UNAUTHORIZED,
  'no-zen': NO_ZEN,
  'no-jewels': 4,
  'no-such-upgrade': BAD_TYPE,
  'not-next-level': BAD_VALUE,
  'highest-level': BAD_VALUE,
  'unknown-structure': NO_SUCH_NPC,
  destroyed: NO_SUCH_NPC,
};
const UNKNOWN_UPGRADE: Codes = { ...UPGRADE, 'not-next-level': BAD_TYPE, 'highest-level': BAD_TYPE };

/**
 * No structure has this number, and no upgrade leads to this level. A request that names nothing real goes to the
 * realm with it, and so meets the refusals in the realm's own order.
 */
const NONE = 0;

type WorkName = Pick<WorkRecord, 'kind' | 'number'>;

function workNamed({ npcNumber, npcIndex }: { npcNumber: number; npcIndex: number }): WorkName {
  const kind = WORKS.find((candidate) => NPC_NUMBERS[candidate] === npcNumber);
  return kind ? { kind, number: npcIndex } : { kind: 'gate', number: NONE };
}

const listingSchema = z.array(
  z.object({
    number: z.int(),
    alive: z.boolean(),
    health: z.number(),
    maxHealth: z.number(),
    defenseLevel: z.int(),
    regenLevel: z.int(),
  }),
);

function listedIn(attempt: Attempt): z.output<typeof listingSchema> | undefined {
  return attempt.ok ? listingSchema.parse(attempt.result.structures) : undefined;
}

/** Listing, buying, repairing and upgrading gates and statues. */
export function castleUpkeep(world: WorldContext): Translator {
  const { siege } = world.content;

  async function sendList(kind: WorkKind): Promise<void> {
    // The view has them only on the castle's map.
    const near = world.view.castle?.structures.filter((record) => record.kind === kind);
    const records = near ?? listedIn(await world.attempt({ type: 'castle-list', kind }));
    const npcList = records?.map(({ number, defenseLevel, regenLevel, maxHealth, health, alive }) => ({
      npcNumber: NPC_NUMBERS[kind],
      npcIndex: number,
      defenseUpgradeLevel: defenseLevel,
      regenerationLevel: regenLevel,
      maxHp: maxHealth,
      currentHp: health,
      positionX: siege?.[kind].posts[number - 1]?.x,
      positionY: siege?.[kind].posts[number - 1]?.y,
      isAlive: alive,
    }));
    world.send(S2C.CastleSiegeNpcList, { result: records ? SUCCESS : FAILED, npcList });
  }

  /** The game client names a level of life by its health, and others by its number. */
  function levelOf(kind: WorkKind, upgrade: Upgrade, value: number): number {
    const byHealth = upgrade === 'life' ? (siege?.[kind].life.findIndex((rung) => rung.value === value) ?? -1) : -1;
    return byHealth < 0 ? value : byHealth;
  }

  return {
    handlers: [
      on(C2S.CastleSiegeGateListRequest, () => sendList('gate')),
      on(C2S.CastleSiegeStatueListRequest, () => sendList('statue')),
      on(C2S.CastleSiegeDefenseBuyRequest, async (request) => {
        const attempt = await world.attempt({ type: 'castle-buy', ...workNamed(request) });
        world.send(S2C.CastleSiegeDefenseBuyResponse, { ...request, result: resultOf(attempt, BUY) });
      }),
      on(C2S.CastleSiegeDefenseRepairRequest, async (request) => {
        const work = workNamed(request);
        const result = resultOf(await world.attempt({ type: 'castle-repair', ...work }), REPAIR);
        const record = world.view.castle?.structures.find(
          ({ kind, number }) => kind === work.kind && number === work.number,
        );
        const health = { currentHp: record?.health, maxHp: record?.maxHealth };
        world.send(S2C.CastleSiegeDefenseRepairResponse, { ...request, ...health, result });
      }),
      on(C2S.CastleSiegeDefenseUpgradeRequest, async (request) => {
        const work = workNamed(request);
        const upgrade = UPGRADE_TYPES[request.npcUpgradeType];
        const level = upgrade ? levelOf(work.kind, upgrade, request.npcUpgradeValue) : NONE;
        const attempt = await world.attempt({ type: 'castle-upgrade', ...work, upgrade: upgrade ?? 'defense', level });
        const result = resultOf(attempt, upgrade ? UPGRADE : UNKNOWN_UPGRADE);
        world.send(S2C.CastleSiegeDefenseUpgradeResponse, { ...request, result });
      }),
    ],
  };
}
