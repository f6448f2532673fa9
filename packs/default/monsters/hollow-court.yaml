- id: hollow-knight
  name: Hollow Knight
  creature: skeleton
  colour: "#8a8ab0"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  drops: [{ item: bone-7, chance: 0.4 }]

- id: court-hound
  name: Court Hound
  creature: wolf
  colour: "#4a4668"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: hide-7, chance: 0.4 }]

- id: hollow-courtier
  name: Hollow Courtier
  creature: wraith
  colour: "#c088c8"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: nova
  drops: [{ item: silk-7, chance: 0.4 }]

- id: hollow-page
  name: Hollow Page
  creature: skeleton
  colour: "#b8b0d0"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: queens-hound
  name: The Queen's Hound
  creature: wolf
  colour: "#38345a"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  mechanics:
    - { type: kite, everySeconds: 24, power: 2.2 }
    - { type: spread, everySeconds: 16, power: 3.1, count: 2 }
    - { type: stomp, everySeconds: 18, power: 0.8 }
  drops: [{ item: hide-7, chance: 1 }]

- id: chancellor-vane
  name: Chancellor Vane
  creature: skeleton
  colour: "#a05a78"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: dispel, everySeconds: 19, aura: attainder }
    - { type: soak, everySeconds: 21, power: 3.1, count: 2 }
    - { type: purge, everySeconds: 25, aura: royal-warrant }
  drops: [{ item: bone-7, chance: 1 }]

- id: queen-isaude-the-hollow
  name: Queen Isaude the Hollow
  creature: wraith
  colour: "#d8c8ff"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: close-in, everySeconds: 17, power: 3.6, phases: [1, 3] }
    - { type: run-out, everySeconds: 17, power: 4, phases: [2, 3] }
    - { type: hold-fire, everySeconds: 26, power: 1.2 }
    - { type: adds, everySeconds: 30, count: 2, phases: [2], monster: hollow-page }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.7, says: "You stand too close to the throne. Pages!" }
    - { below: 0.35, says: "Come here. Go away. Come here. Why does nobody dance?" }
  drops: [{ item: silk-7, chance: 1 }]
