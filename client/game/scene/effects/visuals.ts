import type { Visual } from '../../../../src/content/looks.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import { between, scatter, shifted } from '../drawing/maths.ts';
import { bleed, claw, frenzy, leap, thorns, thrust, wind } from './blows.ts';
import type { Draw, Effect } from './effect.ts';
import { burst, FLIGHT, missile, motes, WHITE } from './motifs.ts';
import { beam, cleanse, drain, meteor, poison, shadow, shard, song, spark } from './spells.ts';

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
  shadow: { seconds: 0.75, colour: '#a060f0', draw: shadow },
  drain: { seconds: 0.95, colour: '#e050b0', draw: drain },
  poison: { seconds: 1, colour: '#98d830', draw: poison },
  bleed: { seconds: 0.7, colour: '#d81e28', draw: bleed },
  thrust: { seconds: 0.35, colour: '#dce8f4', draw: thrust },
  claw: { seconds: 0.45, colour: '#ffb070', draw: claw },
  thorns: { seconds: 0.9, colour: '#78b040', draw: thorns },
  wind: { seconds: 0.75, colour: '#c8f4e4', draw: wind },
  meteor: { seconds: 1, colour: '#ff7a28', draw: meteor },
  shard: { seconds: 0.55, colour: '#a8e0ff', draw: shard },
  beam: { seconds: 0.6, colour: '#ffd8f8', draw: beam },
  spark: { seconds: 0.55, colour: '#ffe860', draw: spark },
  song: { seconds: 1.4, colour: '#ffc8e8', draw: song },
  leap: { seconds: 0.6, colour: '#f0e4c8', draw: leap },
  cleanse: { seconds: 0.9, colour: '#90f0f0', draw: cleanse },
  frenzy: { seconds: 0.8, colour: '#ff4030', draw: frenzy },
  'level-up': { seconds: 1.8, colour: '#ffc840', draw: shaft },
};
