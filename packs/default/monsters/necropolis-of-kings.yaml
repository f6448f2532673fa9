- id: barrow-champion
  name: Barrow Champion
  creature: ogre
  colour: "#6a7488"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  visual: bash
  drops: [{ item: bone-7, chance: 0.4 }]

- id: royal-revenant
  name: Royal Revenant
  creature: skeleton
  colour: "#c0b088"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: bone-7, chance: 0.4 }]

- id: dirge-chanter
  name: Dirge Chanter
  creature: wraith
  colour: "#68c8b0"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: frost
  drops: [{ item: silk-7, chance: 0.4 }]

- id: grave-servant
  name: Grave Servant
  creature: skeleton
  colour: "#9a9aa0"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: gatewarden-morrow
  name: Gatewarden Morrow
  creature: golem
  colour: "#6a6a88"
  size: 2
  rank: boss
  toughness: 20
  ferocity: 1.4
  visual: bash
  mechanics:
    - { type: swap, everySeconds: 6, count: 3, aura: dented }
    - { type: run-out, everySeconds: 22, power: 2.1 }
    - { type: soak, everySeconds: 20, power: 1.6, count: 3 }
    - { type: enrage, everySeconds: 200, power: 1.5 }
  drops: [{ item: trinket-7, chance: 1 }]

- id: grey-regent
  name: The Grey Regent
  creature: wraith
  colour: "#a8b0c0"
  size: 2.2
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: dispel, everySeconds: 18, count: 4, aura: grey-decree }
    - { type: interrupt, everySeconds: 22, power: 2.1, count: 3 }
    - { type: adds, everySeconds: 32, count: 4, phases: [2], monster: grave-servant }
    - { type: pulse, everySeconds: 15, power: 0.46 }
    - { type: enrage, everySeconds: 200, power: 1.5 }
  phases:
    - { below: 0.6, says: "I rule until the heir is of age. He died at nine. Guards!" }
  drops: [{ item: silk-7, chance: 1 }]

- id: aldric-the-first
  name: Aldric the First
  creature: skeleton
  colour: "#e0c060"
  size: 2.4
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: swap, everySeconds: 6, count: 3, aura: dented }
    - { type: kite, everySeconds: 28, power: 1.2, phases: [1] }
    - { type: hide, everySeconds: 24, power: 2.1, phases: [2, 3] }
    - { type: hold-fire, everySeconds: 26, power: 0.6, phases: [3] }
    - { type: pulse, everySeconds: 16, power: 0.46 }
    - { type: enrage, everySeconds: 230, power: 1.5 }
  phases:
    - { below: 0.7, says: "Nineteen kings came after me, and not one wiped his feet." }
    - { below: 0.35, says: "Strike your king, would you? Try it now." }
  drops: [{ item: bone-7, chance: 1 }, { item: jewel-of-guardian, chance: 0.3 }]
