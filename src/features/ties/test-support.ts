import type { Content } from '../../content/content.ts';
import { entryOf } from '../../content/content.ts';
import type { EntryKind } from '../../content/society-line-keys.ts';
import { GROUND, PACK, Scenario } from '../../game/test-support.ts';
import { HOUR_MS, midnightOf } from '../../kernel/time.ts';
import { DEFAULT_CLOCK } from '../../sim/engine/api.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { ChronicleEntry } from '../chronicle/protocol.ts';
import type { TieView } from './protocol.ts';
import { tieViewsOf } from './realm/lookup.ts';
import { tieTogether } from './realm/ties.ts';

export class SocietyScenario extends Scenario {
  get realm(): Realm {
    return this.engine.world.coordinator.realm;
  }

  tiesOf(id: number): TieView[] {
    const member = this.realm.roster.get(id);
    return member ? tieViewsOf(this.realm, member) : [];
  }

  /** Gives two a past, as a new realm does. */
  befriend(one: number, other: number, strength = 0.8): void {
    tieTogether(this.realm, one, other, strength > 0 ? 'cohort' : 'rival', strength);
    this.wait(0.3);
  }

  /** To a time of this day, or with more than 24 hours of a later one. Bots have looked at their plans afterwards. */
  skipTo(hour: number, minute = 0): void {
    this.send({ type: 'clock', clock: midnightOf(DEFAULT_CLOCK) + hour * HOUR_MS + minute * 60_000 });
    this.wait(1);
  }

  say(who: number, text: string, to: string | null = null): void {
    this.as(who, { type: 'chat', channel: to === null ? 'say' : 'whisper', to, say: text });
    this.wait(4);
  }

  /** The keys of the lines that were whispered to this name. */
  whispersTo(name: string): string[] {
    return this.events('CHAT').flatMap(({ target, line }) => (target === name && line ? line.key : []));
  }

  entries(kind?: EntryKind): ChronicleEntry[] {
    return this.events('CHRONICLED').flatMap(({ entry }) => (entry.kind === (kind ?? entry.kind) ? entry : []));
  }
}

/** A dungeon's only monster is a feeble boss, whose only item is a helm of level 12. */
export function feebleUndertow(): Content {
  const [map, old] = [entryOf(PACK.maps, 'undertow'), entryOf(PACK.monsters, 'old-clog')];
  const boss = { ...old, toughness: 0.01, ferocity: 0.01, mechanics: [], behaviour: 'passive' };
  const spawns = map.spawns.filter(({ monster }) => monster === boss.id);
  const items = new Map(
    [...PACK.items].filter(([id, item]) => !('boss' in item) || item.boss !== boss.id || id === 'drain-cover'),
  );
  return {
    ...PACK,
    items,
    monsters: new Map(PACK.monsters).set(boss.id, boss),
    maps: new Map(PACK.maps).set(map.id, { ...map, spawns }),
  };
}

/** The party goes in, its leader fells the boss, and with `choice` rolls for what it drops. Then all go out. */
export function clearUndertow(play: Scenario, party: readonly number[], choice: 'need' | 'pass' = 'pass'): void {
  const [leader = 0] = party;
  const { entry, spawns } = entryOf(play.engine.content.maps, 'undertow');
  const before = play.events('INSTANCE_CLEARED').length;
  for (const who of party) play.place(who, spawns[0] ?? entry, 'undertow');
  play.wait(1);
  play.as(leader, { type: 'attack', target: play.monsters('undertow')[0]?.id ?? 0 });
  play.until(() => play.events('INSTANCE_CLEARED').length > before);
  while (play.as(leader, { type: 'roll', choice, roll: null }) === 'ok');
  play.wait(7);
  for (const who of party) play.place(who, { x: 20, y: 32 }, GROUND);
  play.until(() => play.monsters('undertow').length === 0);
}
