- id: tomb-sentinel
  name: Tomb Sentinel
  creature: skeleton
  colour: "#d8c08a"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  drops: [{ item: bone-3, chance: 0.4 }]

- id: gilded-scorpion
  name: Gilded Scorpion
  creature: scorpion
  colour: "#d8a03a"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: fang-3, chance: 0.4 }]

- id: sun-acolyte
  name: Sun Acolyte
  creature: wraith
  colour: "#f0c868"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: fire
  drops: [{ item: silk-3, chance: 0.4 }]

- id: tomb-scarab
  name: Tomb Scarab
  creature: crab
  colour: "#3a8a80"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: carapace-queen
  name: The Carapace Queen
  creature: scorpion
  colour: "#c87a2a"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  mechanics:
    - { type: hold-fire, everySeconds: 22, power: 1.3 }
    - { type: pool, everySeconds: 17, power: 1.2, count: 2 }
    - { type: cleave, everySeconds: 11, power: 1 }
  drops: [{ item: fang-3, chance: 1 }]

- id: vizier-ahmet-ra
  name: Vizier Ahmet-Ra
  creature: wraith
  colour: "#48b0a8"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: interrupt, everySeconds: 20, power: 4.5 }
    - { type: dispel, everySeconds: 17, aura: viziers-curse }
    - { type: adds, everySeconds: 30, count: 2, phases: [2], monster: tomb-scarab }
  phases:
    - { below: 0.6, says: "I have outlived four kings by delegating. Scarabs!" }
  drops: [{ item: silk-3, chance: 1 }]

- id: noon-king
  name: The Noon King
  creature: skeleton
  colour: "#f0c040"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: hide, everySeconds: 21, power: 4.5 }
    - { type: close-in, everySeconds: 18, power: 4, phases: [1] }
    - { type: soak, everySeconds: 18, power: 3.5, count: 2, phases: [2] }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.5, says: "It is noon when I say so. It is noon!" }
  drops: [{ item: bone-3, chance: 1 }]
