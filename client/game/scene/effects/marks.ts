// What is drawn on and around someone for as long as it holds: rings, runes, auras and the glint of loot.
import type { Codex } from '../../../../src/content/content.ts';
import type { AuraKind } from '../../../../src/content/schema/effects.ts';
import { type Point, within } from '../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../art/projection.ts';
import { PARTY_COLOUR, teamColourOf } from '../../world/appearance.ts';
import { isFighter } from '../../world/world.ts';
import type { Actor } from '../actors/actor.ts';
import type { Brushes } from '../drawing/brush.ts';
import { scatter, shifted } from '../drawing/maths.ts';
import { EFFECTS } from './visuals.ts';

const GLOW_TILES = 2;

type Mark = (brushes: Brushes, actor: Actor, seconds: number) => void;

function rising(colour: string): Mark {
  return ({ light }, { feet }, seconds) => {
    for (let mote = 0; mote < 4; mote++) {
      const age = seconds * 0.9 + mote / 4;
      const at = shifted(feet, (scatter(mote, Math.floor(age)) - 0.5) * 34, -6 - (age % 1) * 44);
      light.dab('glow', at, 7, colour, 1.2 - (age % 1));
      light.dab('glow', at, 3, '#ffffff', 1.2 - (age % 1));
    }
  };
}

/** Two small arrows beside it, which drift up for good or down for ill. */
function drifting(colour: string, direction: -1 | 1): Mark {
  return ({ air }, { chest }, seconds) => {
    for (const side of [-1, 1]) {
      const age = (seconds * 0.6 + (side + 1) / 4) % 1;
      const at = shifted(chest, side * 21, direction * (age - 0.5) * 34);
      air.stretch('chevron', at, shifted(at, 0, direction * 7), 10, colour, Math.sin(age * Math.PI));
    }
  };
}

const AURAS: Record<AuraKind, Mark> = {
  burn: rising('#ff7a28'),
  renew: rising('#a0f080'),
  slow: ({ floor }, { feet }) => floor.dab('glow', feet, 30, '#8fd0ff', 0.9, 0.5),
  root: ({ floor }, { feet }) => floor.dab('rune', feet, 26, '#c8ecff', 1, 0.5),
  stun: ({ light }, { head }, seconds) => {
    for (const lead of [0, 2.1, 4.2]) {
      light.dab(
        'glow',
        shifted(head, Math.cos(seconds * 6 + lead) * 14, 12 + Math.sin(seconds * 6 + lead) * 5),
        6,
        '#ffe860',
      );
    }
  },
  guard: ({ light }, { chest }) => light.dab('shell', chest, 38, '#9ab8e8', 0.4, 1.15),
  shield: ({ light }, { chest }) => light.dab('shell', chest, 38, '#ffe9a8', 0.45, 1.15),
  boon: drifting('#ffe08a', -1),
  bane: drifting('#c070ff', 1),
};

const glint = rising('#ffc840');

const HOMEWARD_COLOUR = '#8ff0d0';

/** Motes wind upward round whoever is about to go home. */
const homeward: Mark = ({ floor, light }, { feet, chest }, seconds) => {
  floor.dab('rune', feet, 36 + Math.sin(seconds * 3) * 2, HOMEWARD_COLOUR, 0.9, 0.5);
  light.dab('glow', chest, 24, HOMEWARD_COLOUR, 0.25, 2);
  for (let mote = 0; mote < 8; mote++) {
    const age = (seconds * 0.5 + mote / 8) % 1;
    const angle = age * 9 + mote * Math.PI;
    const at = shifted(feet, Math.cos(angle) * (28 - age * 14), Math.sin(angle) * 10 - age * 76);
    light.dab('glow', at, 8, HOMEWARD_COLOUR, Math.sin(age * Math.PI));
    light.dab('glow', at, 3, '#ffffff', Math.sin(age * Math.PI));
  }
};

export function drawMarks(brushes: Brushes, codex: Codex, actor: Actor, inParty: boolean, seconds: number): void {
  const { view, feet } = actor;
  if (view.kind === 'monster' && view.lootable) {
    brushes.floor.dab('glow', feet, 40, '#ffd860', 0.7, 0.5);
    glint(brushes, actor, seconds);
  }
  // A free flier keeps its ring, which shows where it would land.
  if (view.kind !== 'character' || view.life !== 'alive' || view.riding === 'taxi') return;
  brushes.floor.dab('ring', feet, 25, inParty ? PARTY_COLOUR : teamColourOf(codex, view), 0.75 * actor.presence, 0.5);
  if (view.task?.kind === 'home') homeward(brushes, actor, seconds);
}

/** Auras and spells. Light adds up, so where an army is packed tight, only the first of them and the `noticed` show. */
export function drawGlows(
  brushes: Brushes,
  codex: Codex,
  actors: readonly Actor[],
  noticed: readonly (Actor | undefined)[],
  seconds: number,
): void {
  const lit: Point[] = [];
  for (const actor of actors) {
    const { view, tile } = actor;
    if (!isFighter(view) || view.life !== 'alive') continue;
    const task = view.kind === 'character' ? view.task : null;
    const spell = task?.kind === 'cast' ? codex.abilities.get(task.subject) : undefined;
    if (!spell && view.auras.length === 0) continue;
    const isRankAndFile = view.kind === 'character' && view.side !== null && !noticed.includes(actor);
    if (isRankAndFile && lit.some((other) => within(other, tile, GLOW_TILES))) continue;
    lit.push(tile);
    for (const aura of new Set(view.auras)) AURAS[aura](brushes, actor, seconds);
    if (!spell) continue;
    const { colour } = EFFECTS[spell.visual];
    brushes.floor.dab('rune', actor.feet, 35, colour, 0.9, 0.5);
    brushes.light.dab('glow', actor.chest, 26 + Math.sin(seconds * 9) * 4, colour, 0.35);
  }
}

export function drawSelection({ floor }: Brushes, actor: Actor, colour: string, alpha: number): void {
  const radius = Math.max(27, actor.view.kind === 'character' ? 0 : (actor.graphic?.body.texture.width ?? 0) * 0.4);
  floor.dab('shell', actor.feet, radius + 2, colour, alpha * 0.7, 0.5);
  floor.dab('ring', actor.feet, radius, colour, alpha, 0.5);
}

export function drawDestination({ floor }: Brushes, tile: Point, seconds: number): void {
  const pulse = (seconds * 1.4) % 1;
  const at = tileToPixel(tile.x, tile.y);
  floor.dab('ring', at, 20 - pulse * 12, '#fff2b8', Math.sin(pulse * Math.PI), 0.5);
  floor.dab('disc', at, 4, '#fff2b8', 0.9, 0.5);
}
