- id: royal-boar
  name: Royal Boar
  creature: boar
  colour: "#8a5a2b"
  size: 1.3
  drops: [{ item: hide-7, chance: 0.4 }, { item: jewel-of-guardian, chance: 0.0005 }]

- id: jewel-thief
  name: Jewel Thief
  creature: bandit
  colour: "#3f6b4a"
  drops: [{ item: trinket-7, chance: 0.3 }, { item: jewel-of-guardian, chance: 0.001 }]

- id: gilded-sentinel
  name: Gilded Sentinel
  creature: golem
  colour: "#c9a23c"
  toughness: 1.3
  visual: bash
  drops: [{ item: ore-7, chance: 0.3 }, { item: jewel-of-guardian, chance: 0.001 }]
