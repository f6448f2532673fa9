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
    - { type: stomp, everySeconds: 19, power: 0.8 }
    - { type: cleave, everySeconds: 12, power: 1 }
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
    - { type: eruption, everySeconds: 14, power: 3.5 }
    - { type: adds, everySeconds: 33, monster: tomb-scarab, count: 2 }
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
    - { type: eruption, everySeconds: 10, power: 3.5 }
    - { type: stomp, everySeconds: 19, power: 0.8 }
    - { type: enrage, everySeconds: 100, power: 0.6 }
  drops: [{ item: bone-3, chance: 1 }]
