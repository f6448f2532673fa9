// Escorts, defences and fights with an elite. Each belongs to the character who began it, and to its party.
import { z } from 'zod';
import type { GoalOf, Quest } from '../../content/schema/quests.ts';
import { facingToward, type Point, within } from '../../kernel/geometry.ts';
import { removeFrom } from '../../kernel/sorted.ts';
import { ticks } from '../../kernel/time.ts';
import { isSafe, pointOf } from '../../nav/grid.ts';
import type { Character } from '../../protocol/bodies.ts';
import { type EntityView, VIEW_TILES } from '../../protocol/views.ts';
import { foeOf } from '../../sim/zone/combat/threat.ts';
import { summon } from '../../sim/zone/creatures/spawning.ts';
import { inView } from '../../sim/zone/movement/sight.ts';
import type { Fighter } from '../../sim/zone/state.ts';
import { teamOf, tell, type Zone } from '../../sim/zone/zone.ts';
import { advance, companyOf } from './progress.ts';
import type { EncounterView } from './protocol.ts';
import { heldOf } from './rules.ts';

export const STEP_SECONDS = 0.5;
const AMBUSHES = 2;
const BETWEEN_WAVES = ticks(10);
/** The escorted NPC walks only with someone this near. */
const ESCORTS_WITHIN = 8;
/** It fails when nobody has been this near for so long. */
const HOLDS_WITHIN = 20;
const PATIENCE = ticks(30);
const ATTACKERS_FROM = 6;
const SEARCH_LIMIT = 40_000;
/** Or its elite could be killed for loot again and again. */
export const REPEATS_AFTER = ticks(600);

const encounterSchema = z.strictObject({
  quest: z.string(),
  owner: z.number(),
  phase: z.number(),
  /** Of the escorted NPC, or else of the place. */
  x: z.number(),
  y: z.number(),
  /** `path` has its last step first. It is ambushed as its length falls below each of `ambushes`. */
  escort: z
    .strictObject({
      id: z.number(),
      facing: z.number(),
      arrives: z.number(),
      path: z.array(z.number()),
      ambushes: z.array(z.number()),
    })
    .nullable(),
  /** Those of the present wave that are alive. */
  monsters: z.array(z.number()),
  wave: z.number(),
  nextWaveAt: z.number(),
  failsAt: z.number(),
});
type Encounter = z.output<typeof encounterSchema>;

export const questZoneSchema = z.strictObject({ encounters: z.array(encounterSchema) });

type Fight = GoalOf<'escort' | 'defend' | 'elite'>;

function fightOf(quest: Quest | undefined): Fight | undefined {
  const goal = quest?.goal;
  return goal?.kind === 'escort' || goal?.kind === 'defend' || goal?.kind === 'elite' ? goal : undefined;
}

function wavesOf(fight: Fight): number {
  return fight.kind === 'defend' ? fight.waves : fight.kind === 'escort' ? AMBUSHES : 1;
}

export function cooldownOf(quest: Quest): string {
  return `quest/${quest.id}`;
}

/** Its own, or else one of its party's that it can see or is on the quest of. */
export function encounterOf(zone: Zone, self: Readonly<Character>): Encounter | undefined {
  const { encounters } = zone.state;
  if (encounters.length === 0) return undefined;
  const members = teamOf(zone, self.id)?.members ?? [];
  const isShared = (encounter: Encounter): boolean =>
    encounter.phase === self.phase &&
    members.some(({ id }) => id === encounter.owner) &&
    (within(self, encounter, VIEW_TILES) || heldOf(self, encounter.quest) !== undefined);
  return encounters.find(({ owner }) => owner === self.id) ?? encounters.find(isShared);
}

/** The owner, who may have fallen and be far off, and those of its party who can see the place. */
function companyAt(zone: Zone, encounter: Encounter, owner: Character): Character[] {
  const members = teamOf(zone, owner.id)?.members.flatMap(({ id }) => zone.bodies.character(id) ?? []) ?? [];
  const isPresent = (member: Character): boolean =>
    member !== owner && member.phase === encounter.phase && within(member, encounter, VIEW_TILES);
  return [owner, ...members.filter(isPresent)];
}

function announce(zone: Zone, company: readonly Character[], quest: string, stage: 'begun' | 'wave' | 'failed'): void {
  for (const member of company) tell(zone, member, { type: 'QUEST_ENCOUNTER', actor: member.name, quest, stage });
}

export function beginEncounter(zone: Zone, owner: Character, quest: Quest): void {
  const [start = owner, end] = quest.sites;
  const path = (end && zone.navigator.route(start, end, SEARCH_LIMIT).path) ?? [];
  const ambushes = Array.from({ length: AMBUSHES }, (_, n) => Math.ceil((path.length * (n + 1)) / (AMBUSHES + 1)));
  zone.state.encounters.push({
    quest: quest.id,
    owner: owner.id,
    phase: owner.phase,
    x: start.x,
    y: start.y,
    escort: end ? { id: zone.state.nextId++, facing: 0, arrives: 0, path: [...path], ambushes } : null,
    monsters: [],
    wave: 0,
    nextWaveAt: zone.tick + ticks(2),
    failsAt: zone.tick + PATIENCE,
  });
  announce(zone, companyOf(zone, owner), quest.id, 'begun');
}

/** One more monster for each two further fighters. They are a little below the quest's level, as they come in pairs. */
function sendWave(zone: Zone, encounter: Encounter, quest: Quest, fight: Fight, guards: readonly Character[]): void {
  const [first] = guards;
  if (!first) return;
  const isElite = fight.kind === 'elite';
  const from = isElite ? encounter : zone.navigator.tileNear(zone.state.random, first, ATTACKERS_FROM);
  const level = isElite ? quest.level : Math.max(1, quest.level - 2);
  for (let made = 0; made < (isElite ? 1 : Math.min(4, 2 + ((guards.length - 1) >> 1))); made++) {
    const monster = summon(zone, fight.monster, { x: from.x, y: from.y, level });
    monster.phase = encounter.phase;
    if (isSafe(zone.map, monster)) zone.bodies.move(monster, first.x, first.y);
    foeOf(zone, monster, guards[made % guards.length] ?? first);
    encounter.monsters.push(monster.id);
  }
  encounter.wave++;
  announce(zone, guards, quest.id, 'wave');
}

function walk(zone: Zone, encounter: Encounter, escort: NonNullable<Encounter['escort']>): void {
  const tile = escort.path.pop();
  const next: Point = tile === undefined ? encounter : pointOf(zone.map, tile);
  Object.assign(escort, { facing: facingToward(encounter, next), arrives: zone.tick + ticks(STEP_SECONDS) });
  Object.assign(encounter, { x: next.x, y: next.y });
}

function isWon({ monsters, escort, wave }: Encounter, fight: Fight): boolean {
  return monsters.length === 0 && (escort ? escort.path.length === 0 : wave >= wavesOf(fight));
}

/** Returns whether it goes on. */
function run(zone: Zone, encounter: Encounter, quest: Quest, fight: Fight, company: readonly Character[]): boolean {
  // Nobody guards anything from the air, where no monster could reach them.
  const near = company.filter(
    (member) => member.life === 'alive' && !member.flying && within(member, encounter, HOLDS_WITHIN),
  );
  if (near.length > 0) encounter.failsAt = zone.tick + PATIENCE;
  // A monster that was not slain has given up the chase.
  if (zone.tick >= encounter.failsAt || encounter.monsters.some((id) => !zone.bodies.get(id))) return false;
  if (encounter.monsters.length > 0 || zone.tick < encounter.nextWaveAt) return true;
  const { escort } = encounter;
  const exposed = near.filter((member) => !isSafe(zone.map, member));
  if (!escort) sendWave(zone, encounter, quest, fight, exposed);
  else if (near.some((member) => within(member, encounter, ESCORTS_WITHIN))) {
    const isAmbushDue = escort.path.length <= (escort.ambushes.at(-1) ?? 0);
    if (isAmbushDue && exposed.length > 0 && !isSafe(zone.map, encounter)) {
      escort.ambushes.pop();
      sendWave(zone, encounter, quest, fight, exposed);
    } else walk(zone, encounter, escort);
  }
  return true;
}

function win(zone: Zone, encounter: Encounter, quest: Quest, company: readonly Character[]): void {
  removeFrom(zone.state.encounters, encounter);
  for (const member of company) {
    // A helper who is not on the quest yet may still do it at once.
    if (member.id !== encounter.owner && !heldOf(member, quest.id)) continue;
    advance(zone, member, quest, null);
    member.cooldowns[cooldownOf(quest)] = zone.tick + REPEATS_AFTER;
  }
}

/** Its monsters leave with it, or an elite could be called out, given up on, and killed all the same. */
function lose(zone: Zone, encounter: Encounter, company: readonly Character[]): void {
  removeFrom(zone.state.encounters, encounter);
  for (const monster of encounter.monsters.flatMap((id) => zone.bodies.get(id) ?? [])) zone.bodies.remove(monster);
  announce(zone, company, encounter.quest, 'failed');
}

export function runEncounters(zone: Zone): void {
  for (const encounter of [...zone.state.encounters]) {
    const [quest, owner] = [zone.content.quests.get(encounter.quest), zone.bodies.character(encounter.owner)];
    const fight = fightOf(quest);
    const company = owner ? companyAt(zone, encounter, owner) : [];
    if (!quest || !fight || !owner) lose(zone, encounter, company);
    else if (isWon(encounter, fight)) win(zone, encounter, quest, company);
    else if (!heldOf(owner, quest.id) || !run(zone, encounter, quest, fight, company)) lose(zone, encounter, company);
  }
}

export function noteSlain(zone: Zone, victim: Fighter): void {
  for (const encounter of zone.state.encounters) {
    if (!encounter.monsters.includes(victim.id)) continue;
    removeFrom(encounter.monsters, victim.id);
    encounter.nextWaveAt = zone.tick + (encounter.escort ? ticks(3) : BETWEEN_WAVES);
  }
}

export function encounterView(zone: Zone, self: Readonly<Character>): EncounterView | null {
  const encounter = encounterOf(zone, self);
  const fight = fightOf(encounter && zone.content.quests.get(encounter.quest));
  if (!encounter || !fight) return null;
  const { quest, wave, escort, monsters, x, y } = encounter;
  return { quest, wave, waves: wavesOf(fight), escort: escort?.id ?? null, monsters: [...monsters], x, y };
}

export function escortViews(zone: Zone, viewer: Readonly<Character>): EntityView[] {
  return zone.state.encounters.flatMap(({ quest, escort, phase, x, y }): EntityView | [] => {
    const goal = zone.content.quests.get(quest)?.goal;
    if (!escort || goal?.kind !== 'escort' || phase !== viewer.phase || !inView(viewer, { x, y })) return [];
    return { kind: 'npc', id: escort.id, x, y, facing: escort.facing, arrives: escort.arrives, npc: goal.npc };
  });
}

declare module '../../sim/extensions.ts' {
  interface ZoneFields extends z.output<typeof questZoneSchema> {}
}
