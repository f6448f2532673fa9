- id: wrackwater-boarder
  name: Wrackwater Boarder
  creature: bandit
  colour: "#3a6a8a"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  drops: [{ item: trinket-7, chance: 0.4 }]

- id: reef-snapper
  name: Reef Snapper
  creature: crab
  colour: "#e07858"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: fang-7, chance: 0.4 }]

- id: wrackwater-tidecaller
  name: Wrackwater Tidecaller
  creature: bandit
  colour: "#48a8b0"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: lightning
  drops: [{ item: trinket-7, chance: 0.4 }]

- id: drowned-deckhand
  name: Drowned Deckhand
  creature: skeleton
  colour: "#7ab0a0"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: old-nacre
  name: Old Nacre
  creature: crab
  colour: "#e8c8d8"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  mechanics:
    - { type: hold-fire, everySeconds: 22, power: 1.2 }
    - { type: close-in, everySeconds: 18, power: 3.6 }
    - { type: cleave, everySeconds: 11, power: 1 }
  drops: [{ item: fang-7, chance: 1 }]

- id: squall-the-sea-witch
  name: Squall the Sea Witch
  creature: wraith
  colour: "#48b8d0"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: spread, everySeconds: 17, power: 3.1, count: 2 }
    - { type: stack, everySeconds: 20, power: 5.4 }
    - { type: adds, everySeconds: 30, count: 2, phases: [2], monster: drowned-deckhand }
  phases:
    - { below: 0.6, says: "All hands! Yes, the drowned ones too!" }
  drops: [{ item: silk-7, chance: 1 }]

- id: admiral-blackbrine
  name: Admiral Blackbrine
  creature: skeleton
  colour: "#3a7a80"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: interrupt, everySeconds: 20, power: 4 }
    - { type: eruption, everySeconds: 14, power: 3.1, phases: [1] }
    - { type: hide, everySeconds: 18, power: 4, phases: [2] }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.6, says: "Run out the guns! I have sunk once, and did not care for it." }
  drops: [{ item: bone-7, chance: 1 }]
