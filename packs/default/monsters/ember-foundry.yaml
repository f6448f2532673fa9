- id: foundry-golem
  name: Foundry Golem
  creature: golem
  colour: "#6a5048"
  size: 1.25
  rank: trash
  toughness: 2.8
  ferocity: 0.75
  visual: bash
  drops: [{ item: trinket-6, chance: 0.4 }]

- id: furnace-hound
  name: Furnace Hound
  creature: wolf
  colour: "#b04a28"
  size: 1.1
  rank: trash
  toughness: 2.3
  ferocity: 0.85
  drops: [{ item: hide-6, chance: 0.4 }]

- id: foundry-stoker
  name: Foundry Stoker
  creature: goblin
  colour: "#c8682a"
  size: 1.1
  rank: trash
  toughness: 2
  ferocity: 0.7
  range: 6
  visual: fire
  drops: [{ item: trinket-6, chance: 0.4 }]

- id: living-ember
  name: Living Ember
  creature: slime
  colour: "#ff8a2a"
  size: 0.75
  toughness: 0.7
  ferocity: 0.45
  visual: bash

- id: slagmaw
  name: Slagmaw
  creature: slime
  colour: "#d8501e"
  size: 1.7
  rank: boss
  toughness: 20
  ferocity: 1.4
  visual: bash
  mechanics:
    - { type: pool, everySeconds: 16, power: 1.1, count: 2 }
    - { type: soak, everySeconds: 21, power: 3.3, count: 2 }
    - { type: stomp, everySeconds: 18, power: 0.8 }
  drops: [{ item: trinket-6, chance: 1 }]

- id: forgemaster-brandt
  name: Forgemaster Brandt
  creature: ogre
  colour: "#8a4432"
  size: 1.9
  rank: boss
  toughness: 22
  ferocity: 1.5
  visual: bash
  mechanics:
    - { type: run-out, everySeconds: 19, power: 4.3 }
    - { type: spread, everySeconds: 16, power: 3.3, count: 2 }
    - { type: purge, everySeconds: 25, aura: stoked }
  drops: [{ item: bone-6, chance: 1 }]

- id: unfinished-titan
  name: The Unfinished Titan
  creature: golem
  colour: "#c8602a"
  size: 2.1
  rank: boss
  toughness: 24
  ferocity: 1.6
  visual: bash
  mechanics:
    - { type: close-in, everySeconds: 18, power: 3.8 }
    - { type: interrupt, everySeconds: 22, power: 4.3 }
    - { type: adds, everySeconds: 28, count: 2, phases: [2], monster: living-ember }
    - { type: enrage, everySeconds: 130, power: 0.6 }
  phases:
    - { below: 0.5, says: "WHO LEFT. THE REST. OF ME. OUT?" }
  drops: [{ item: trinket-6, chance: 1 }]
