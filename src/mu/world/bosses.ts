// A MU client draws no hazards, so a banner says what each asks, and of whom or where.
import type { HazardKind } from '../../content/schema/creatures.ts';
import type { HazardView } from '../../features/bosses/protocol.ts';
import { ASKS } from '../../features/bosses/rules.ts';
import { distance, type Point } from '../../kernel/geometry.ts';
import { NOTICE, sendNotice } from '../mapping/notices.ts';
import { packText } from '../mapping/pack-text.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';

/** Cover is named this many tiles behind its boulder. */
const BEHIND = 2;

function placesOf(hazard: HazardView): Point[] {
  if (hazard.kind === 'soak' || hazard.kind === 'pool') return [hazard];
  return hazard.boulders.map((boulder) => {
    const share = BEHIND / distance(hazard, boulder);
    const beyond = (axis: 'x' | 'y'): number => Math.round(boulder[axis] + (boulder[axis] - hazard[axis]) * share);
    return { x: beyond('x'), y: beyond('y') };
  });
}

function instructionFor({ view, self, activePlayer }: WorldContext, kind: HazardKind, targets: string[]): string {
  const { all, bearer } = ASKS[kind];
  if (bearer && targets.includes(self.name)) return bearer[activePlayer.language];
  const places = view.self.hazards.filter((hazard) => hazard.kind === kind).flatMap(placesOf);
  const details = [...targets, ...places.map(({ x, y }) => `${x}, ${y}`), ...(kind === 'hold-fire' ? ['/stop'] : [])];
  return all[activePlayer.language] + (details.length > 0 ? ` (${details.join('; ')})` : '');
}

export function bosses(world: WorldContext): Translator {
  return {
    handlers: [],
    show({ events }) {
      for (const event of events) {
        if (event.type === 'BOSS_MECHANIC')
          sendNotice(world.send, instructionFor(world, event.mechanic, event.targets), NOTICE.banner);
        if (event.type === 'BOSS_PHASE')
          world.notice(`${packText(world, event.actor)}: ${packText(world, event.text)}`);
      }
    },
  };
}
