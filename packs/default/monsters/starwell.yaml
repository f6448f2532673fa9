- id: starwell-colossus
  name: Starwell Colossus
  creature: golem
  colour: "#7a6ac0"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  visual: bash
  drops: [{ item: trinket-7, chance: 0.4 }]

- id: prism-scorpion
  name: Prism Scorpion
  creature: scorpion
  colour: "#b08ae8"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: fang-7, chance: 0.4 }]

- id: starlit-echo
  name: Starlit Echo
  creature: wraith
  colour: "#a8c8ff"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: lightning
  drops: [{ item: silk-7, chance: 0.4 }]

- id: star-mote
  name: Star Mote
  creature: slime
  colour: "#d8c8ff"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45
  visual: bash

- id: astronomer-quill
  name: Astronomer Quill
  creature: wraith
  colour: "#6a8ae0"
  size: 2
  rank: boss
  toughness: 20
  ferocity: 1.4
  mechanics:
    - { type: hide, everySeconds: 24, power: 2.7 }
    - { type: soak, everySeconds: 21, power: 2.1, count: 3 }
    - { type: pulse, everySeconds: 15, power: 0.6 }
    - { type: enrage, everySeconds: 200, power: 1.5 }
  drops: [{ item: silk-7, chance: 1 }]

- id: prism-matriarch
  name: The Prism Matriarch
  creature: scorpion
  colour: "#c870e0"
  size: 2.2
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: swap, everySeconds: 6, count: 3, aura: prism-crack }
    - { type: spread, everySeconds: 18, power: 2.1, count: 3 }
    - { type: pool, everySeconds: 21, power: 0.72, count: 3 }
    - { type: enrage, everySeconds: 200, power: 1.5 }
  drops: [{ item: fang-7, chance: 1 }]

- id: fallen-light
  name: The Fallen Light
  creature: golem
  colour: "#e8dca0"
  size: 2.4
  rank: boss
  toughness: 24
  ferocity: 1.6
  visual: bash
  mechanics:
    - { type: stack, everySeconds: 22, power: 3.6 }
    - { type: interrupt, everySeconds: 24, power: 2.7, count: 2, phases: [1] }
    - { type: adds, everySeconds: 30, count: 3, phases: [2], monster: star-mote }
    - { type: close-in, everySeconds: 20, power: 2.4, phases: [2] }
    - { type: pulse, everySeconds: 16, power: 0.6 }
    - { type: enrage, everySeconds: 220, power: 1.5 }
  phases:
    - { below: 0.55, says: "I fell for a thousand years. You will find it quicker." }
  drops: [{ item: trinket-7, chance: 1 }, { item: jewel-of-guardian, chance: 0.15 }]
