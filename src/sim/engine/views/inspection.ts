// The operator's read-only looks at one character.

import { seconds } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Orders } from '../../bots/orders.ts';
import type { Pilot } from '../../bots/pilot/state.ts';
import type { InspectionFields } from '../../extensions.ts';
import type { Explanation, Inspection } from '../api.ts';
import { travellersIn } from '../mail.ts';
import type { Rules } from '../rules.ts';
import type { World } from '../tick.ts';

export function characterIn({ coordinator, zones, mail }: World, id: number): Character | undefined {
  const member = coordinator.realm.roster.get(id);
  const resting = member?.stored ?? zones.ask(member?.zone ?? '', 'character', id);
  return resting ?? travellersIn(mail).find((traveller) => traveller.id === id);
}

export function pilotIn({ coordinator, zones, mail }: World, id: number): Pilot | undefined {
  const seated = zones.ask(coordinator.realm.roster.get(id)?.zone ?? '', 'pilot', id);
  return (
    seated ?? mail.flatMap((message) => (message.type === 'arrive' && message.pilot?.id === id ? message.pilot : []))[0]
  );
}

export function inspectionOf(
  character: Character,
  standing: Pick<Inspection, 'intent' | 'online' | keyof InspectionFields>,
): Inspection {
  const { id, name, map, x, y, health, maxHealth, level, zen, faction, profession, experience, phase } = character;
  return {
    id,
    name,
    map,
    x,
    y,
    alive: character.life === 'alive',
    health,
    maxHealth,
    level,
    zen,
    items: Object.fromEntries(character.bag.map(({ item, count }) => [item, count])),
    ...standing,
    faction,
    class: character.class,
    profession,
    experience,
    phase,
    gear: { ...character.gear },
    ...(character.plugins && {
      plugins: Object.fromEntries(
        Object.entries(character.plugins).map(([plugin, { data }]) => [plugin, structuredClone(data)]),
      ),
    }),
  };
}

export function explanationOf(
  rules: Rules,
  { intent, place, source, reason }: Orders,
  pilot: Pilot | undefined,
  tick: number,
): Explanation {
  const last = pilot?.switches.at(-1);
  const concern = last?.to ?? (pilot ? 'activity' : 'offline');
  return {
    intent,
    place,
    source,
    concern,
    doing: pilot?.errand?.doing ?? rules.pilot.concerns.find(({ id }) => id === concern)?.doing ?? 'nothing',
    reason: last && last.to !== 'activity' ? last.reason : reason,
    switches: (pilot?.switches ?? []).map((entry) => ({
      secondsAgo: seconds(tick - entry.tick),
      to: entry.to,
      reason: entry.reason,
    })),
  };
}
