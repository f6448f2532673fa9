- id: seam-hauler
  name: Seam Hauler
  creature: ogre
  colour: "#8a7a62"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  visual: bash
  drops: [{ item: bone-2, chance: 0.4 }]

- id: blackseam-digger
  name: Blackseam Digger
  creature: goblin
  colour: "#6a7a58"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: trinket-2, chance: 0.4 }]

- id: blackseam-blaster
  name: Blackseam Blaster
  creature: goblin
  colour: "#b0683a"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: fire
  drops: [{ item: trinket-2, chance: 0.4 }]

- id: shaft-spiderling
  name: Shaft Spiderling
  creature: spider
  colour: "#5a5a6a"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: foreman-knuckle
  name: Foreman Knuckle
  creature: ogre
  colour: "#9a6a48"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  visual: bash
  mechanics:
    - { type: run-out, everySeconds: 17, power: 4.7 }
    - { type: soak, everySeconds: 24, power: 3.7, count: 2 }
    - { type: stomp, everySeconds: 18, power: 0.8 }
  drops: [{ item: bone-2, chance: 1 }]

- id: mother-longlegs
  name: Mother Longlegs
  creature: spider
  colour: "#4a4460"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: dispel, everySeconds: 18, aura: longlegs-venom }
    - { type: kite, everySeconds: 27, power: 2.6 }
    - { type: adds, everySeconds: 32, count: 2, monster: shaft-spiderling }
  drops: [{ item: silk-2, chance: 1 }]

- id: silver-colossus
  name: The Silver Colossus
  creature: golem
  colour: "#b8c0cc"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  visual: bash
  mechanics:
    - { type: hide, everySeconds: 23, power: 4.7 }
    - { type: spread, everySeconds: 17, power: 3.7, count: 2 }
    - { type: eruption, everySeconds: 14, power: 3.7, phases: [2] }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.5, says: "ASSAY COMPLETE. IMPURITIES: FIVE." }
  drops: [{ item: trinket-2, chance: 1 }]
