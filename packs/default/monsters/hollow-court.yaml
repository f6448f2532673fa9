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
    - { type: eruption, everySeconds: 13, power: 3.5 }
    - { type: stomp, everySeconds: 17, power: 0.8 }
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
    - { type: cleave, everySeconds: 9, power: 1 }
    - { type: eruption, everySeconds: 14, power: 3.5 }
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
    - { type: eruption, everySeconds: 10, power: 3.5 }
    - { type: adds, everySeconds: 32, monster: hollow-page, count: 2 }
    - { type: enrage, everySeconds: 100, power: 0.6 }
  drops: [{ item: silk-7, chance: 1 }]
