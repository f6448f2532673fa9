import { CREATURE_ANIMATIONS } from '../animations.ts';
import { hood, mantle, TROUSERS } from '../figures/adventurers.ts';
import { face } from '../figures/heads.ts';
import { CLUB, shield, sword } from '../figures/held.ts';
import { ATTACKS, CLIPS, poseAt } from '../figures/poses.ts';
import { type Outfit, rig, tunic } from '../figures/rig.ts';
import { blend, darker, lighter } from '../model/colour.ts';
import { BEAM, BONE, glowing, INK, LEATHER, mottled, STEEL } from '../model/material.ts';
import { both, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { around, ball, box, chain, cone, drum, lathe, rod } from '../model/shapes.ts';
import { beadEyes } from './eyes.ts';
import type { Motion } from './motion.ts';

function act(outfit: Outfit, { animation, frame }: Motion): Mesh {
  // Creatures have fewer frames than people, so they skip the recovery after a blow.
  const [windUp, ...blow] = ATTACKS[outfit.attack].keys;
  const clip =
    animation === 'attack' ? ({ holds: 'weapons', keys: [windUp, ...blow.slice(0, 2)] } as const) : CLIPS[animation];
  return rig(outfit, clip, poseAt(clip, CREATURE_ANIMATIONS[animation], frame));
}

function brutishHead(skin: string, ears: number, dead: boolean): Mesh {
  return group(
    ball(skin, 0.255, 10),
    beadEyes(glowing('#ff4a28'), 0.048, [0.215, 0.1, 0.01], dead),
    box(INK, 0.06, 0.22, 0.06).at(0.21, 0, -0.16),
    rod(darker(skin, 0.12), [0.22, 0, -0.02], [0.24 + ears * 0.25, 0, -0.08], 0.06, 0.02),
    both((side) => [
      rod(INK, [0.26, side * 0.03, 0.05], [0.2, side * 0.18, 0.12], 0.028),
      rod(skin, [0, side * 0.2, 0], [-0.08, side * ears, 0.14], 0.1, 0),
      cone(BONE, 0.035, 0.14).at(0.24, side * 0.12, -0.17),
    ]),
  );
}

export function goblin(skin: string, motion: Motion): Mesh {
  const head = group(
    brutishHead(skin, 0.54, motion.dead),
    cone(darker(skin, 0.6), 0.08, 0.2, 4).pitch(20).up(0.22),
  ).size(1.2);
  const chest = [tunic('#8a3c58'), lathe(LEATHER, 7, [0.27, -0.16], [0.2, 0.03])];
  return act({ head, chest, sleeves: skin, hands: skin, legs: skin, mainHand: CLUB, attack: 'swing' }, motion).size(
    0.8,
  );
}

export function ogre(skin: string, motion: Motion): Mesh {
  const horns = both((side) => rod(BONE, [0, side * 0.16, 0.15], [0.1, side * 0.28, 0.4], 0.07, 0));
  const head = group(brutishHead(skin, 0.42, motion.dead), horns)
    .size(0.95)
    .at(0.1, 0, -0.04);
  const chest = [
    tunic(skin).size(1.15, 1.15, 1),
    ball(lighter(skin, 0.35), 0.29).at(0.05, 0, 0.2),
    lathe('#8a4a2c', 7, [0.34, -0.22], [0.28, 0.03]),
    both((side) => [ball(STEEL, 0.16).at(0, side * 0.3, 0.44), cone(BONE, 0.05, 0.22).at(0, side * 0.33, 0.56)]),
  ];
  return act(
    { head, chest, sleeves: skin, hands: skin, legs: skin, brawn: 1.25, mainHand: CLUB, attack: 'swing' },
    motion,
  ).size(1.35);
}

export function bandit(cloth: string, motion: Motion): Mesh {
  const dark = '#3a343e';
  const head = group(
    face({ index: 0, skin: '#e6a878', hair: dark, style: 'short' }, motion.dead ? 'asleep' : 'angry'),
    hood(dark),
    lathe(cloth, 8, [0.1, -0.34], [0.25, -0.2], [0.28, -0.06]).at(0.03, 0),
  );
  const chest = [
    tunic(darker(cloth, 0.2), cloth),
    mantle(dark),
    rod(LEATHER, [0.21, -0.16, 0.38], [0.19, 0.16, 0.06], 0.04),
    ball('#d8a850', 0.09, 6).at(0.1, -0.22, -0.04),
  ];
  const dagger = sword(0).size(0.7).pitch(-70);
  return act(
    {
      head,
      chest,
      cape: cloth,
      sleeves: cloth,
      hands: dark,
      legs: TROUSERS,
      mainHand: sword(0),
      offHand: dagger,
      attack: 'swing',
    },
    motion,
  );
}

export function skeleton(colour: string, motion: Motion): Mesh {
  const bone = blend(BONE, colour, 0.3);
  const head = group(
    ball(bone, 0.26, 10).size(1, 1, 0.9).up(0.03),
    box(bone, 0.22, 0.24, 0.14).at(0.1, 0, -0.26),
    times(3, (gap) => box(INK, 0.02, 0.02, 0.09).at(0.21, (gap - 1) * 0.06, -0.23)),
    cone(INK, 0.035, 0.07, 4).at(0.235, 0, -0.11),
    beadEyes(INK, 0.078, [0.185, 0.1, 0.01], false),
    !motion.dead && beadEyes(glowing('#8ff0ff'), 0.028, [0.25, 0.105, 0.02], false),
  );
  const chest = [
    drum(darker(bone, 0.6), 0.08, 0.52, 6),
    times(3, (rib) =>
      drum(bone, 0.16 + rib * 0.03, 0.055)
        .size(0.8, 1, 1)
        .up(0.16 + rib * 0.11),
    ),
    lathe(darker(colour, 0.4), 7, [0.24, -0.18], [0.16, 0.04]).rough(0.07),
  ];
  const offHand = shield(darker(colour, 0.45), 0);
  return act(
    {
      head,
      chest,
      sleeves: bone,
      hands: bone,
      legs: bone,
      boots: bone,
      brawn: 0.52,
      mainHand: sword(0),
      offHand,
      attack: 'swing',
    },
    motion,
  );
}

export function wraith(shroud: string, motion: Motion): Mesh {
  const dark = darker(shroud, 0.35);
  const spirit = glowing(lighter(shroud, 0.75));
  const scythe = group(
    rod(BEAM, [0, 0, -0.5], [0, 0, 0.95], 0.032),
    chain(spirit, 4, [-0.06, 0, 0.9, 0.07], [0.3, 0, 0.93, 0.06], [0.62, 0, 0.72, 0]),
  );
  if (motion.dead) {
    return group(
      cone(dark, 0.5, 0.2, 9).rough(0.12),
      group(hood(shroud)).size(1, 1, 0.6).up(0.18),
      scythe.roll(88).at(0.3, 0.4, 0.05),
    );
  }
  const head = group(
    hood(shroud),
    ball(INK, 0.22).at(0.05, 0, -0.01),
    beadEyes(spirit, 0.052, [0.235, 0.085, 0.01], false),
  );
  const tatters = around(8, (strip) =>
    rod(strip % 2 ? dark : shroud, [0.13, 0, 0.05], [0.27, 0, -0.42 - ((strip + motion.frame) % 2) * 0.14], 0.14, 0),
  );
  const outfit: Outfit = {
    head,
    chest: [tunic(shroud, dark), mantle(dark)],
    skirt: tatters.pitch(-14),
    cape: dark,
    sleeves: shroud,
    hands: spirit,
    legs: null,
    mainHand: scythe,
    attack: 'swing',
  };
  return act(outfit, motion)
    .up(0.2 + motion.breath * 0.05)
    .size(1.05);
}

export function golem(colour: string, motion: Motion): Mesh {
  const stone = mottled(colour, 7, 0.22);
  const dark = mottled(darker(colour, 0.25), 7, 0.22);
  const core = motion.dead ? INK : glowing('#ffc850');
  const boulder = (radius: number): Mesh => ball(stone, radius, 6, 3).rough(radius * 0.25);
  const head = group(
    box(stone, 0.32, 0.34, 0.28, 0.85).up(-0.16),
    box(dark, 0.14, 0.36, 0.07).at(0.12, 0, 0.03),
    beadEyes(core, 0.045, [0.15, 0.08, -0.02], motion.dead),
  ).at(0.1, 0, -0.04);
  const chest = [
    boulder(0.39).size(0.85, 1.05, 0.85).up(0.33),
    ball(dark, 0.24, 6),
    ball(core, 0.085, 4).at(0.27, 0, 0.33),
    both((side) => [
      boulder(0.21).at(0, side * 0.38, 0.5),
      cone(lighter(colour, 0.4), 0.07, 0.26, 4)
        .roll(side * -22)
        .at(-0.04, side * 0.38, 0.62),
    ]),
  ];
  const fist = boulder(0.21);
  const outfit: Outfit = {
    head,
    chest,
    sleeves: dark,
    hands: stone,
    legs: dark,
    boots: stone,
    brawn: 1.5,
    mainHand: fist,
    offHand: fist,
    attack: 'swing',
  };
  return act(outfit, motion).size(1.35);
}
