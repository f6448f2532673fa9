- id: catacomb-warden
  name: Catacomb Warden
  creature: skeleton
  colour: "#a8a8b8"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  drops: [{ item: bone-7, chance: 0.4 }]

- id: shroud-spinner
  name: Shroud Spinner
  creature: spider
  colour: "#6a5a84"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: silk-7, chance: 0.4 }]

- id: weeping-shade
  name: Weeping Shade
  creature: wraith
  colour: "#8a9ad0"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: frost
  drops: [{ item: silk-7, chance: 0.4 }]

- id: rattling-bones
  name: Rattling Bones
  creature: skeleton
  colour: "#d0ccc0"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: charnel-heap
  name: The Charnel Heap
  creature: ogre
  colour: "#7a8470"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  visual: bash
  mechanics:
    - { type: pool, everySeconds: 17, power: 1.1, count: 2 }
    - { type: stack, everySeconds: 20, power: 5.7 }
    - { type: dispel, everySeconds: 23, aura: grave-rot }
  drops: [{ item: bone-7, chance: 1 }]

- id: sister-sorrow
  name: Sister Sorrow
  creature: wraith
  colour: "#b0a0e0"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: hold-fire, everySeconds: 23, power: 1.2 }
    - { type: interrupt, everySeconds: 19, power: 4.3 }
    - { type: adds, everySeconds: 30, count: 2, phases: [2], monster: rattling-bones }
  phases:
    - { below: 0.6, says: "Must I do all the weeping myself? Up, all of you!" }
  drops: [{ item: silk-7, chance: 1 }]

- id: last-sexton
  name: The Last Sexton
  creature: skeleton
  colour: "#7a68a8"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: soak, everySeconds: 19, power: 3.3, count: 2 }
    - { type: eruption, everySeconds: 14, power: 3.3, phases: [1] }
    - { type: kite, everySeconds: 22, power: 2.4, phases: [2] }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.55, says: "I dug five graves this morning, and I hate waste." }
  drops: [{ item: bone-7, chance: 1 }]
