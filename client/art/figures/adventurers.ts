import { darker, lighter } from '../model/colour.ts';
import { BONE, GOLD, glowing, INK, LEATHER, LINEN, type Paint, STEEL, shiny } from '../model/material.ts';
import { both, cycle, times } from '../model/maths.ts';
import { group, type Mesh, type Parts } from '../model/mesh.ts';
import { around, ball, box, chain, cone, dome, lathe, rod, slab } from '../model/shapes.ts';
import { bareHead, face, fringe, type Person, tresses } from './heads.ts';
import { bow, gemStaff, shield, sunStaff, sword } from './held.ts';
import type { Mood } from './poses.ts';
import { type Outfit, tunic } from './rig.ts';

export interface Wearer {
  person: Person;
  mood: Mood;
  colour: string;
  tier: number;
}

export const TROUSERS = '#4d4038';

export function robe(cloth: Paint, hem: Paint): Mesh {
  return group(lathe(cloth, 10, [0.32, -0.36], [0.2, 0.06]), lathe(hem, 10, [0.345, -0.42], [0.32, -0.34]));
}

export const mantle = (cloth: Paint): Mesh => lathe(cloth, 8, [0.32, 0.33], [0.17, 0.52]);

export function hood(cloth: Paint): Parts {
  return [ball(cloth, 0.3).at(-0.08, 0, 0.04), rod(cloth, [-0.15, 0, 0.15], [-0.46, 0, 0.22], 0.19, 0, 6)];
}

export function pauldrons(metal: Paint, radius: number): Parts {
  return both((side) =>
    ball(metal, radius)
      .size(1, 1, 0.8)
      .at(0, side * 0.29, 0.45),
  );
}

function helmet({ person, mood, colour, tier }: Wearer, metal: Paint): Mesh {
  const trim = tier >= 2 ? GOLD : '#c3cbd9';
  const closed = group(
    lathe(metal, 10, [0.25, -0.2], [0.28, 0], [0.26, 0.14], [0.16, 0.26], [0, 0.3]),
    lathe(INK, 10, [0.275, -0.01], [0.275, 0.055]).size(0.8, 0.86, 1).at(0.065, 0),
    box(trim, 0.06, 0.05, 0.36).at(0.26, 0, -0.17),
  );
  const open = group(
    face(person, mood),
    tresses(person),
    dome(metal, 0.28, 10).size(1, 1, 0.8).at(-0.02, 0, 0.11),
    lathe(trim, 10, [0.285, 0.1], [0.285, 0.16]).at(-0.02, 0),
    ball(metal, 0.27).at(-0.08, 0, 0),
  );
  const plume = times(tier === 1 ? 2 : 4, (tuft) =>
    ball(person.index === 1 && tuft % 2 ? LINEN : colour, 0.115 - tuft * 0.008, 6)
      .size(1.2, 0.7, 1)
      .at(0.04 - tuft * 0.12, 0, 0.38 - tuft * tuft * 0.022),
  );
  const wings = both((side) =>
    slab(GOLD, 0.06, [0.24, 0.02], [0.42, 0.16], [0.48, 0.46], [0.25, 0.22]).size(1, side, 1),
  );
  const horns = both((side) => rod(BONE, [0, side * 0.22, 0.18], [0.06, side * 0.44, 0.42], 0.07, 0, 5));
  return group(
    person.style === 'short' || (tier >= 2 && person.style === 'long') ? closed : open,
    plume,
    tier === 3 && (person.index % 2 ? wings : horns),
  );
}

export function knight(wearer: Wearer): Outfit {
  const { person, mood, colour, tier } = wearer;
  const metal = cycle([shiny('#858c9a', 0.4), STEEL, STEEL, shiny('#b4c0d6', 1)], tier);
  const headband = lathe(colour, 10, [0.285, 0.1], [0.27, 0.17]).at(-0.03, 0);
  return {
    head: tier === 0 ? group(bareHead(person, mood), headband) : helmet(wearer, metal),
    chest: [
      tunic(metal),
      box(colour, 0.43, 0.25, 0.6, 0.95).up(-0.2),
      box(tier > 0 ? GOLD : LINEN, 0.45, 0.08, 0.1).up(0.22),
      pauldrons(cycle<Paint>([LEATHER, metal, metal, GOLD], tier), 0.125 + tier * 0.02),
    ],
    cape: tier > 0 ? colour : undefined,
    sleeves: metal,
    hands: tier === 0 ? person.skin : '#c98f52',
    legs: tier === 0 ? TROUSERS : '#68738a',
    mainHand: sword(tier),
    offHand: shield(colour, tier),
    attack: 'swing',
  };
}

function mitre(colour: string, tier: number): Parts {
  return [
    lathe(LINEN, 8, [0.22, 0.18], [0.25, 0.36], [0, 0.5 + tier * 0.06])
      .size(0.8, 1, 1)
      .at(-0.03, 0),
    lathe(GOLD, 8, [0.25, 0.15], [0.245, 0.23]).at(-0.02, 0),
    box(colour, 0.42, 0.08, 0.22, 0.8).at(-0.03, 0, 0.22),
  ];
}

export function priest({ person, mood, colour, tier }: Wearer): Outfit {
  const cloth = tier === 0 ? '#dccfb2' : LINEN;
  const circlet = [
    lathe(tier > 0 ? GOLD : colour, 10, [0.29, 0.12], [0.275, 0.18]).at(-0.03, 0),
    tier > 0 && ball(colour, 0.055, 4).at(0.26, 0, 0.17),
  ];
  const halo = around(10, () => box(glowing('#ffe27a'), 0.05, 0.27, 0.05).at(0.4, 0))
    .pitch(90)
    .at(-0.26, 0, 0.16);
  const wearsMitre = tier >= 2 || (tier === 1 && person.index % 2 === 0);
  return {
    head: group(bareHead(person, mood), wearsMitre ? mitre(colour, tier) : circlet, tier === 3 && halo),
    chest: [
      tunic(cloth),
      mantle(colour),
      rod(colour, [0.2, 0, 0.36], [0.17, 0, 0.04], 0.07),
      tier >= 2 && ball(GOLD, 0.06, 4).at(0.28, 0, 0.38),
      tier === 3 && pauldrons(GOLD, 0.14),
    ],
    skirt: group(robe(cloth, tier > 0 ? GOLD : colour), rod(colour, [0.17, 0, 0.04], [0.3, 0, -0.36], 0.07, 0.09)),
    cape: tier > 0 ? colour : undefined,
    sleeves: cloth,
    hands: person.skin,
    legs: TROUSERS,
    mainHand: sunStaff(tier),
    attack: 'staff',
  };
}

function wizardHat(colour: string, tier: number): Mesh {
  const brim = 0.34 + Math.min(tier, 2) * 0.045;
  return group(
    lathe(colour, 10, [brim, 0], [0.23, 0.07], [0.12, 0.38]),
    lathe(tier > 0 ? GOLD : LEATHER, 10, [0.245, 0.06], [0.215, 0.14]),
    rod(colour, [0.01, 0, 0.3], [-0.16, 0, 0.52 + tier * 0.055], 0.145, 0, 8),
    tier === 3 && [
      lathe(GOLD, 10, [brim + 0.03, -0.02], [brim - 0.04, 0.01]),
      ball(glowing('#fff3b0'), 0.065, 4).at(-0.16, 0, 0.68),
    ],
  )
    .size(1, 1, tier === 0 ? 0.75 : 1)
    .pitch(20)
    .at(-0.03, 0, 0.16);
}

export function mage({ person, mood, colour, tier }: Wearer): Outfit {
  const lining = cycle(['#54408a', '#2e2c48', '#7a3a78', '#28586a'], person.index);
  const gem = cycle(['#9ff0ff', '#ffb347', '#e6a8ff', '#b0ffc8'], person.index);
  const longBeard = person.style === 'bearded' && rod(person.hair, [0.17, 0, -0.17], [0.3, 0, -0.48], 0.12, 0, 6);
  const collar = both((side) =>
    cone(GOLD, 0.11, 0.28, 4)
      .roll(side * -50)
      .at(0, side * 0.25, 0.42),
  );
  return {
    head: group(bareHead(person, mood), longBeard, wizardHat(colour, tier)),
    chest: [tunic(colour, tier >= 2 ? GOLD : LEATHER), mantle(lining), tier === 3 && collar],
    skirt: robe(colour, tier > 0 ? GOLD : darker(colour, 0.35)),
    cape: tier > 0 ? lining : undefined,
    sleeves: colour,
    hands: person.skin,
    legs: TROUSERS,
    mainHand: gemStaff(gem, tier),
    attack: 'staff',
  };
}

export function ranger({ person, mood, colour, tier }: Wearer): Outfit {
  const cloth = cycle(['#5c8a3e', '#8a6a3c', '#3f7a5c', '#74883a'], person.index);
  const cap = group(
    lathe(colour, 6, [0.31, 0], [0.22, 0.1], [0.04, 0.24]).size(1.2, 0.92, 1),
    chain(
      tier >= 2 ? GOLD : lighter(colour, 0.8),
      4,
      [0.02, 0.2, 0.08, 0.02],
      [-0.14, 0.26, 0.24, 0.06],
      [-0.36, 0.28, 0.3, 0],
    ),
  );
  const headwear =
    person.index % 2 === 0 && tier > 0
      ? [face(person, mood), hood(colour), fringe(person)]
      : [bareHead(person, mood), cap.pitch(14).at(-0.03, 0, 0.18)];
  const quiver = [
    rod(LEATHER, [-0.3, -0.12, 0.05], [-0.3, 0.2, 0.6], 0.08, 0.09, 6),
    rod(LINEN, [-0.3, 0.2, 0.55], [-0.3, 0.34, 0.68], 0.04, 0.06),
  ];
  return {
    head: group(headwear),
    chest: [
      tunic(cloth, tier === 3 ? GOLD : LEATHER),
      mantle(colour),
      lathe(cloth, 8, [0.27, -0.15], [0.2, 0.05]),
      quiver,
      tier >= 2 && pauldrons(tier === 3 ? GOLD : '#d8d0c0', 0.14),
    ],
    cape: tier > 0 ? colour : undefined,
    sleeves: cloth,
    hands: person.skin,
    legs: TROUSERS,
    offHand: bow(tier),
    attack: 'shoot',
  };
}
