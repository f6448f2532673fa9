- id: hollowfrost-brute
  name: Hollowfrost Brute
  creature: ogre
  colour: "#9ab4cc"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  visual: bash
  drops: [{ item: bone-5, chance: 0.4 }]

- id: cavern-wolf
  name: Cavern Wolf
  creature: wolf
  colour: "#c8d8e8"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: hide-5, chance: 0.4 }]

- id: hoarfrost-shade
  name: Hoarfrost Shade
  creature: wraith
  colour: "#a0d8f0"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: frost
  drops: [{ item: silk-5, chance: 0.4 }]

- id: ice-shardling
  name: Ice Shardling
  creature: golem
  colour: "#b8e4f8"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45
  visual: bash

- id: grandmother-whitepaw
  name: Grandmother Whitepaw
  creature: bear
  colour: "#e8eef4"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  mechanics:
    - { type: kite, everySeconds: 25, power: 2.5 }
    - { type: run-out, everySeconds: 16, power: 4.5 }
    - { type: cleave, everySeconds: 11, power: 1 }
  drops: [{ item: hide-5, chance: 1 }]

- id: pale-singer
  name: The Pale Singer
  creature: wraith
  colour: "#c8e8ff"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: interrupt, everySeconds: 19, power: 4.5 }
    - { type: spread, everySeconds: 16, power: 3.5, count: 2 }
    - { type: adds, everySeconds: 30, count: 2, phases: [2], monster: ice-shardling }
  phases:
    - { below: 0.6, says: "You talked through the first verse. Now comes the chorus." }
  drops: [{ item: silk-5, chance: 1 }]

- id: rimefang
  name: Rimefang
  creature: drake
  colour: "#78b8e0"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: stack, everySeconds: 19, power: 6 }
    - { type: eruption, everySeconds: 14, power: 3.5, phases: [1] }
    - { type: hide, everySeconds: 19, power: 4.5, phases: [2] }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.6, says: "Hold still. You will keep longer." }
  drops: [{ item: fang-5, chance: 1 }]
