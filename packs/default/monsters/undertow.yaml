- id: drain-bruiser
  name: Drain Bruiser
  creature: bandit
  colour: "#6b6f4a"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  drops: [{ item: trinket-1, chance: 0.4 }]

- id: gutter-crab
  name: Gutter Crab
  creature: crab
  colour: "#7d8a5a"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: fang-1, chance: 0.4 }]

- id: sewer-slinger
  name: Sewer Slinger
  creature: goblin
  colour: "#7f9a48"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: arrow
  drops: [{ item: trinket-1, chance: 0.4 }]

- id: sludge-blob
  name: Sludge Blob
  creature: slime
  colour: "#8a9a3c"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45
  visual: bash

- id: old-clog
  name: Old Clog
  creature: slime
  colour: "#6f8a34"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  visual: bash
  mechanics:
    - { type: pool, everySeconds: 16, power: 1.3, count: 2 }
    - { type: run-out, everySeconds: 21, power: 4.7 }
  drops: [{ item: trinket-1, chance: 1 }]

- id: tallyman-grist
  name: Tallyman Grist
  creature: bandit
  colour: "#8a4a3a"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: interrupt, everySeconds: 19, power: 4.7 }
    - { type: adds, everySeconds: 30, count: 2, monster: sludge-blob }
  drops: [{ item: trinket-1, chance: 1 }]

- id: cistern-king
  name: The Cistern King
  creature: crab
  colour: "#3f7f78"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: eruption, everySeconds: 14, power: 3.7 }
    - { type: stack, everySeconds: 22, power: 6.3 }
    - { type: close-in, everySeconds: 19, power: 4.2, phases: [2] }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.5, says: "Every drain in this city runs to me. Pull the plug!" }
  drops: [{ item: fang-1, chance: 1 }]
