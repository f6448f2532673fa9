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
    - { type: stomp, everySeconds: 19, power: 0.8 }
    - { type: cleave, everySeconds: 11, power: 1 }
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
    - { type: eruption, everySeconds: 11, power: 3.5 }
    - { type: adds, everySeconds: 34, monster: grave-servant, count: 2 }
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
    - { type: eruption, everySeconds: 12, power: 3.5 }
    - { type: stomp, everySeconds: 19, power: 0.8 }
    - { type: enrage, everySeconds: 100, power: 0.6 }
  drops: [{ item: bone-7, chance: 1 }, { item: jewel-of-guardian, chance: 0.3 }]
