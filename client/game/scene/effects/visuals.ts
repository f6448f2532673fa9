import type { Visual } from '../../../../src/content/looks.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import type { Brushes } from '../drawing/brush.ts';
import { between, scatter, shifted } from '../drawing/maths.ts';

export interface Mark {
  feet: Point;
  chest: Point;
}

/** One moment of an effect. `t` runs from 0 to 1. */
export interface Moment {
  from: Mark;
  to: Mark;
  t: number;
  seed: number;
}

export interface Effect {
  seconds: number;
  /** Also that of its caster's rune. */
  colour: string;
  draw: (brushes: Brushes, moment: Moment, colour: string) => void;
}

type Draw = Effect['draw'];

const WHITE = '#ffffff';
/** The share of a missile's effect that it spends in the air. */
const FLIGHT = 0.55;

function burst({ light }: Brushes, at: Point, t: number, seed: number, colour: string, reach = 30): void {
  light.dab('glow', at, reach * (0.6 + t * 0.6), colour, 1 - t);
  for (let spark = 0; spark < 7; spark++) {
    const angle = scatter(seed, spark) * 2 * Math.PI;
    const along = (share: number): Point =>
      shifted(at, Math.cos(angle) * reach * share, Math.sin(angle) * reach * share);
    light.line(along(t * 0.9), along(t + 0.25), 3, spark % 2 ? WHITE : colour, 1 - t);
  }
}

function motes({ light }: Brushes, feet: Point, t: number, seed: number, colour: string): void {
  for (let mote = 0; mote < 10; mote++) {
    const at = shifted(feet, (scatter(seed, mote) - 0.5) * 46, -scatter(mote, seed) * 40 - t * 46);
    light.dab('glow', at, 6, colour, 1.4 - t * 1.4);
    light.dab('glow', at, 2.5, WHITE, 1.4 - t * 1.4);
  }
}

/** A ball with a tail, from its outer colour to its core. */
function missile(...layers: string[]): Draw {
  return (brushes, { from, to, t, seed }, colour) => {
    if (t > FLIGHT) {
      burst(brushes, to.chest, (t - FLIGHT) / (1 - FLIGHT), seed, colour, 36);
      return;
    }
    const along = (behind: number): Point => between(from.chest, to.chest, Math.max(0.1, t / FLIGHT - behind));
    brushes.light.dab('glow', along(0), 34, colour, 0.6);
    for (const [layer, tint] of layers.entries()) {
      for (let puff = 0; puff < 7; puff++) {
        const at = shifted(along(puff * 0.035 * (1 - layer * 0.3)), 0, (scatter(puff, t) - 0.5) * puff * 1.6);
        brushes.air.dab('disc', at, (10 - puff * 1.2) * (1 - layer * 0.25), tint, 0.8);
      }
    }
  };
}

function arrows(count: number): Draw {
  return (brushes, { from, to, t, seed }, colour) => {
    if (t > FLIGHT) {
      burst(brushes, to.chest, (t - FLIGHT) / (1 - FLIGHT), seed, colour, 16);
      return;
    }
    for (let arrow = 0; arrow < count; arrow++) {
      const along = (behind: number): Point => {
        const share = Math.max(0, t / FLIGHT - behind - arrow * 0.07);
        return shifted(between(from.chest, to.chest, share), 0, -Math.sin(share * Math.PI) * (10 + arrow * 14));
      };
      brushes.light.line(along(0.3), along(0), 4, WHITE, 0.2);
      brushes.air.line(along(0.11), along(0), 3, colour);
      brushes.air.line(along(0.025), along(0), 5, WHITE);
    }
  };
}

function wave(radius: number): Draw {
  return ({ floor, light }, { from, t }, colour) => {
    floor.dab('shell', from.feet, 20 + radius * Math.sqrt(t), colour, 1 - t, 0.5);
    light.dab('ring', from.feet, 16 + radius * t, colour, 0.7 - t * 0.7, 0.5);
  };
}

const slash: Draw = (brushes, { from, to, t, seed }, colour) => {
  const side = to.chest.x < from.chest.x ? -1 : 1;
  brushes.air.dab(
    'crescent',
    shifted(between(from.chest, to.chest, 0.55), 0, t * 10 - 8),
    side * (24 + t * 6),
    colour,
    1.3 - t * 1.3,
  );
  if (t > 0.3) burst(brushes, to.chest, (t - 0.3) / 0.7, seed, '#ffd070', 16);
};

const whirl: Draw = ({ air, light }, { from, t }, colour) => {
  light.dab('shell', from.chest, 50 + t * 40, colour, 0.5 - t * 0.5, 0.5);
  const at = (angle: number): Point => shifted(from.chest, Math.cos(angle) * 62, Math.sin(angle) * 31);
  for (let piece = 0; piece < 10; piece++) {
    const angle = t * 11 - piece * 0.3;
    air.line(at(angle), at(angle - 0.32), 9 - piece * 0.7, colour, (1 - piece / 10) * (1.4 - t));
  }
};

const lightning: Draw = (brushes, { from, to, t, seed }, colour) => {
  const flicker = seed + Math.floor(t * 6);
  const joint = (index: number): Point =>
    shifted(
      between(from.chest, to.chest, index / 10),
      0,
      (scatter(flicker, index) - 0.5) * 36 * Math.sin((index / 10) * Math.PI),
    );
  for (let index = 0; index < 10; index++) {
    brushes.light.line(joint(index), joint(index + 1), 11, colour, 0.7 - t * 0.5);
    brushes.air.line(joint(index), joint(index + 1), 3, WHITE, 1.4 - t);
  }
  burst(brushes, to.chest, t, seed, colour);
};

const shaft: Draw = (brushes, { to, t, seed }, colour) => {
  const strength = Math.sin(Math.sqrt(t) * Math.PI);
  brushes.light.dab('glow', shifted(to.feet, 0, -60), 22, colour, strength, 4.5);
  brushes.light.dab('glow', shifted(to.feet, 0, -60), 7, WHITE, strength, 13);
  brushes.floor.dab('shell', to.feet, 22 + t * 16, colour, 1 - t, 0.5);
  motes(brushes, to.feet, t, seed, colour);
};

const blessing: Draw = (brushes, { to, t, seed }, colour) => {
  brushes.floor.dab('rune', to.feet, 34, colour, 2 - t * 2, 0.5);
  brushes.light.dab('glow', to.chest, 36, colour, 0.4 - t * 0.4);
  motes(brushes, to.feet, t, seed, colour);
};

const shout: Draw = ({ light }, { from, t }, colour) => {
  for (const lead of [0, 14, 28])
    light.dab('ring', shifted(from.chest, 0, -14), 10 + lead + t * 36, colour, 0.7 - t * 0.7, 0.8);
};

export const EFFECTS: Record<Visual | 'level-up', Effect> = {
  slash: { seconds: 0.35, colour: '#fffbe8', draw: slash },
  bash: {
    seconds: 0.35,
    colour: '#ffd070',
    draw: (brushes, { to, t, seed }, colour) => burst(brushes, to.chest, t, seed, colour),
  },
  whirl: { seconds: 0.5, colour: '#fffbe8', draw: whirl },
  shout: { seconds: 0.5, colour: '#ff7850', draw: shout },
  arrow: { seconds: 0.5, colour: '#f6e6b8', draw: arrows(1) },
  volley: { seconds: 0.6, colour: '#f6e6b8', draw: arrows(4) },
  fire: { seconds: 0.65, colour: '#ffa030', draw: missile('#ee5a1c', '#ffa030', '#fff2b8') },
  frost: { seconds: 0.65, colour: '#6ab8ff', draw: missile('#3f86e0', '#8fd0ff', WHITE) },
  lightning: { seconds: 0.45, colour: '#6aa8ff', draw: lightning },
  nova: { seconds: 0.6, colour: '#a8e0ff', draw: wave(150) },
  holy: { seconds: 0.6, colour: '#ffe08a', draw: shaft },
  heal: { seconds: 0.9, colour: '#a0f080', draw: blessing },
  ward: {
    seconds: 0.7,
    colour: '#ffe9a8',
    draw: ({ light }, { to, t }, colour) =>
      light.dab('shell', to.chest, 64 - t * 24, colour, Math.sin(t * Math.PI) * 0.5),
  },
  stomp: { seconds: 0.7, colour: '#d8a060', draw: wave(190) },
  'level-up': { seconds: 1.8, colour: '#ffc840', draw: shaft },
};
