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
    - { type: stomp, everySeconds: 20, power: 0.8 }
    - { type: cleave, everySeconds: 9, power: 1 }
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
    - { type: eruption, everySeconds: 10, power: 3.5 }
    - { type: adds, everySeconds: 34, monster: ice-shardling, count: 2 }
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
    - { type: eruption, everySeconds: 11, power: 3.5 }
    - { type: stomp, everySeconds: 20, power: 0.8 }
    - { type: enrage, everySeconds: 100, power: 0.6 }
  drops: [{ item: fang-5, chance: 1 }]
