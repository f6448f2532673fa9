import { darker } from '../model/colour.ts';
import { GOLD, LEATHER, LINEN, type Paint, STEEL } from '../model/material.ts';
import { cycle } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { ball, box, cone, drum, lathe, rod, slab } from '../model/shapes.ts';
import { mantle, pauldrons, robe, TROUSERS, type Wearer } from './adventurers.ts';
import { bareHead } from './heads.ts';
import { HAMMER, halberd, MUG } from './held.ts';
import { type Outfit, tunic } from './rig.ts';

function apron(cloth: Paint): Mesh {
  return slab(cloth, 0.05, [-0.2, -0.3], [0.2, -0.3], [0.13, 0.36], [-0.13, 0.36]).pitch(7).at(0.27, 0);
}

export function merchant({ person, mood, colour }: Wearer): Outfit {
  const velvet = cycle(['#8548a8', '#2f8a78', '#b8642c', '#a03860'], person.index);
  const turban = [
    ball(LINEN, 0.32, 10).size(1, 1, 0.6).at(-0.04, 0, 0.27),
    ball(velvet, 0.17).at(-0.05, 0, 0.4),
    ball(GOLD, 0.065, 6).at(0.27, 0, 0.27),
    rod(colour, [0.26, 0, 0.3], [0.2, 0, 0.64], 0.025, 0.07),
  ];
  const pack = [
    box('#a87c48', 0.28, 0.46, 0.5, 0.85).at(-0.33, 0, 0.04),
    rod(colour, [-0.36, -0.32, 0.6], [-0.36, 0.32, 0.6], 0.11, 0.11, 6),
  ];
  return {
    head: group(bareHead(person, mood), turban),
    chest: [tunic(velvet, GOLD), ball(velvet, 0.26).at(0.04, 0, 0.15), mantle('#e8d8b0'), pack],
    skirt: robe(velvet, GOLD),
    sleeves: velvet,
    hands: person.skin,
    legs: TROUSERS,
    offHand: group(ball('#d8a850', 0.13, 6), cone('#d8a850', 0.07, -0.1).up(0.2)).at(0.07, 0, -0.16),
    attack: 'swing',
  };
}

export function smith({ person, mood, colour }: Wearer): Outfit {
  const kerchief = [ball(colour, 0.28).size(1, 1, 0.66).at(-0.04, 0, 0.19), ball(colour, 0.08, 4).at(-0.33, 0, 0.1)];
  return {
    head: group(bareHead(person, mood), kerchief),
    chest: [tunic('#8c8478').size(1.15, 1.15, 1), apron('#5a3824'), pauldrons(person.skin, 0.14)],
    sleeves: person.skin,
    hands: LEATHER,
    legs: TROUSERS,
    brawn: 1.25,
    mainHand: HAMMER.size(1.3),
    attack: 'swing',
  };
}

export function innkeeper({ person, mood, colour }: Wearer): Outfit {
  const cloth = cycle(['#a8563a', '#4f8a5a', '#b8863a', '#8a4a6a'], person.index);
  const wearsDress = person.index % 2 === 1;
  return {
    head: group(bareHead(person, mood), wearsDress && ball(LINEN, 0.25).size(1, 1.1, 0.7).at(-0.1, 0, 0.24)),
    chest: [
      tunic(cloth),
      ball(cloth, 0.27).at(0.01, 0, 0.14),
      apron(LINEN).at(0.03, 0),
      drum(colour, 0.19, 0.08).up(0.46),
    ],
    skirt: wearsDress ? robe(cloth, LINEN) : undefined,
    sleeves: LINEN,
    hands: person.skin,
    legs: TROUSERS,
    mainHand: MUG.size(1.25).pitch(22).roll(16),
    attack: 'swing',
  };
}

export function steward({ person, mood, colour }: Wearer): Outfit {
  const velvet = darker(colour, 0.45);
  const cap = [
    ball(velvet, 0.33, 10).size(1, 1, 0.42).at(-0.04, 0, 0.27),
    rod(LINEN, [0.1, 0.22, 0.3], [-0.25, 0.34, 0.62], 0.025, 0.08),
  ];
  const key = group(
    rod(GOLD, [0, 0, -0.1], [0, 0, 0.62], 0.04),
    drum(GOLD, 0.12, 0.06).pitch(90).up(-0.16),
    [0.4, 0.54].map((z) => box(GOLD, 0.05, 0.18, 0.08).at(0, 0.1, z)),
  );
  return {
    head: group(bareHead({ ...person, hair: LINEN, style: 'bearded' }, mood), cap),
    chest: [tunic(velvet, GOLD), mantle(LINEN), ball(GOLD, 0.085, 6).at(0.25, 0, 0.27)],
    skirt: robe(velvet, LINEN),
    cape: colour,
    sleeves: velvet,
    hands: person.skin,
    legs: TROUSERS,
    mainHand: key,
    offHand: group(box('#8a2c34', 0.12, 0.28, 0.36), box(LINEN, 0.08, 0.3, 0.32).up(0.02)).at(0.1, 0, -0.1),
    attack: 'swing',
  };
}

export function guard({ person, mood, colour }: Wearer): Outfit {
  const kettleHat = group(
    lathe(STEEL, 10, [0.39, 0], [0.27, 0.07], [0.22, 0.2], [0, 0.3]),
    lathe(colour, 10, [0.285, 0.06], [0.26, 0.13]),
    cone(GOLD, 0.05, 0.16).up(0.27),
  );
  return {
    head: group(bareHead(person, mood), kettleHat.pitch(16).at(-0.02, 0, 0.14)),
    chest: [
      tunic(colour),
      ball(STEEL, 0.24).size(0.95, 1.05, 0.9).at(0.02, 0, 0.28),
      lathe(colour, 8, [0.29, -0.2], [0.2, 0.05]),
      pauldrons(STEEL, 0.14),
    ],
    sleeves: colour,
    hands: LEATHER,
    legs: '#68738a',
    mainHand: halberd(colour),
    attack: 'staff',
  };
}
