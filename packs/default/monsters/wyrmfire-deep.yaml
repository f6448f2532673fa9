- id: magma-hulk
  name: Magma Hulk
  creature: golem
  colour: "#8a4030"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  visual: bash
  drops: [{ item: trinket-7, chance: 0.4 }]

- id: wyrmfire-drake
  name: Wyrmfire Drake
  creature: drake
  colour: "#c8502a"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: fang-7, chance: 0.4 }]

- id: wyrm-cultist
  name: Wyrm Cultist
  creature: bandit
  colour: "#a8342c"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: fire
  drops: [{ item: trinket-7, chance: 0.4 }]

- id: wyrm-whelp
  name: Wyrm Whelp
  creature: drake
  colour: "#f09040"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45

- id: molten-warden
  name: The Molten Warden
  creature: golem
  colour: "#e0702a"
  size: 2
  rank: boss
  toughness: 20
  ferocity: 1.4
  visual: bash
  mechanics:
    - { type: stomp, everySeconds: 20, power: 0.8 }
    - { type: cleave, everySeconds: 12, power: 1 }
  drops: [{ item: trinket-7, chance: 1 }]

- id: broodmother-sear
  name: Broodmother Sear
  creature: drake
  colour: "#a03a58"
  size: 2.2
  rank: boss
  toughness: 22
  ferocity: 1.5
  mechanics:
    - { type: eruption, everySeconds: 12, power: 3.5 }
    - { type: adds, everySeconds: 35, monster: wyrm-whelp, count: 2 }
  drops: [{ item: fang-7, chance: 1 }]

- id: vaurath-the-undying-flame
  name: Vaurath the Undying Flame
  creature: drake
  colour: "#e03a1e"
  size: 2.4
  rank: boss
  toughness: 24
  ferocity: 1.6
  mechanics:
    - { type: eruption, everySeconds: 13, power: 3.5 }
    - { type: stomp, everySeconds: 20, power: 0.8 }
    - { type: enrage, everySeconds: 100, power: 0.6 }
  drops: [{ item: fang-7, chance: 1 }, { item: jewel-of-guardian, chance: 0.5 }]
