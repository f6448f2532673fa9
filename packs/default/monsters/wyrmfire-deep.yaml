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
    - { type: swap, everySeconds: 6, count: 3, aura: molten-armour }
    - { type: stack, everySeconds: 22, power: 2.4 }
    - { type: pool, everySeconds: 20, power: 0.48, count: 5 }
    - { type: pulse, everySeconds: 14, power: 0.4 }
    - { type: enrage, everySeconds: 190, power: 1.5 }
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
    - { type: adds, everySeconds: 30, count: 5, monster: wyrm-whelp }
    - { type: spread, everySeconds: 20, power: 1.4, count: 6 }
    - { type: purge, everySeconds: 28, aura: brood-fury }
    - { type: soak, everySeconds: 22, power: 1.4, count: 4, phases: [2] }
    - { type: pulse, everySeconds: 14, power: 0.4 }
    - { type: enrage, everySeconds: 200, power: 1.5 }
  phases:
    - { below: 0.5, says: "Mind the eggs. No, let me rephrase: lie on them." }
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
    - { type: swap, everySeconds: 6, count: 3, aura: molten-armour }
    - { type: run-out, everySeconds: 22, power: 1.8, phases: [1, 3] }
    - { type: hide, everySeconds: 24, power: 1.8, phases: [2, 3] }
    - { type: interrupt, everySeconds: 22, power: 1.8, count: 4, phases: [1, 2] }
    - { type: pulse, everySeconds: 13, power: 0.4 }
    - { type: enrage, everySeconds: 220, power: 1.5 }
  phases:
    - { below: 0.7, says: "Forty of you. I have been put out by worse, and lit again." }
    - { below: 0.35, says: "Enough. Let the mountain remember what it is for!" }
  drops: [{ item: fang-7, chance: 1 }, { item: jewel-of-guardian, chance: 0.5 }]
