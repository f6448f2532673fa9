- id: training-dummy
  name: Training Dummy
  creature: dummy
  colour: "#c9a66b"
  behaviour: dummy
  toughness: 20
  ferocity: 0
  respawnSeconds: 5

# The ranger's pet
- id: hunting-wolf
  name: Hunting Wolf
  creature: wolf
  colour: "#8d939c"
  size: 0.85
  behaviour: passive
  ferocity: 0.6

# Larkmead, levels 1 to 12
- id: dew-slime
  name: Dew Slime
  creature: slime
  colour: "#7fd08a"
  size: 0.8
  behaviour: passive
  toughness: 0.8
  ferocity: 0.7
  visual: bash
  drops: [{ item: trinket-1, chance: 0.35 }]

- id: field-boar
  name: Field Boar
  creature: boar
  colour: "#a9805a"
  size: 0.9
  behaviour: passive
  visual: bash
  drops: [{ item: hide-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }, { item: roast-meat, chance: 0.1 }]

- id: young-wolf
  name: Young Wolf
  creature: wolf
  colour: "#9a9a94"
  size: 0.85
  ferocity: 0.9
  drops: [{ item: hide-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }]

- id: hedge-spider
  name: Hedge Spider
  creature: spider
  colour: "#6f8f3f"
  size: 0.8
  drops: [{ item: silk-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }]

- id: turnip-goblin
  name: Turnip Goblin
  creature: goblin
  colour: "#86b049"
  size: 0.9
  drops: [{ item: trinket-1, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: footpad
  name: Footpad
  creature: bandit
  colour: "#8a6a45"
  drops: [{ item: trinket-1, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: honey-bear
  name: Honey Bear
  creature: bear
  colour: "#c08a3e"
  toughness: 1.3
  ferocity: 0.8
  drops: [{ item: hide-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }]

# Russet Vale, levels 1 to 12
- id: cider-slime
  name: Cider Slime
  creature: slime
  colour: "#e0a23c"
  size: 0.8
  behaviour: passive
  toughness: 0.8
  ferocity: 0.7
  visual: bash
  drops: [{ item: trinket-1, chance: 0.35 }]

- id: acorn-boar
  name: Acorn Boar
  creature: boar
  colour: "#8a5a3a"
  size: 0.9
  behaviour: passive
  visual: bash
  drops: [{ item: hide-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }, { item: roast-meat, chance: 0.1 }]

- id: red-wolf
  name: Red Wolf
  creature: wolf
  colour: "#b5623a"
  size: 0.85
  ferocity: 0.9
  drops: [{ item: hide-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }]

- id: orchard-spider
  name: Orchard Spider
  creature: spider
  colour: "#b8862f"
  size: 0.8
  drops: [{ item: silk-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }]

- id: scrumper-goblin
  name: Scrumper Goblin
  creature: goblin
  colour: "#a8a23e"
  size: 0.9
  drops: [{ item: trinket-1, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: poacher
  name: Poacher
  creature: bandit
  colour: "#5f6b3a"
  drops: [{ item: trinket-1, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: russet-bear
  name: Russet Bear
  creature: bear
  colour: "#8f4a2a"
  toughness: 1.3
  ferocity: 0.8
  drops: [{ item: hide-1, chance: 0.35 }, { item: fang-1, chance: 0.15 }]

# Hartwood, levels 12 to 25
- id: bristleback
  name: Bristleback
  creature: boar
  colour: "#5e4a3c"
  size: 1.1
  behaviour: passive
  visual: bash
  drops: [{ item: hide-2, chance: 0.35 }, { item: fang-2, chance: 0.15 }, { item: roast-meat, chance: 0.1 }]

- id: timber-wolf
  name: Timber Wolf
  creature: wolf
  colour: "#6d7278"
  drops: [{ item: hide-2, chance: 0.35 }, { item: fang-2, chance: 0.15 }]

- id: canopy-spider
  name: Canopy Spider
  creature: spider
  colour: "#3f6b4a"
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: silk-2, chance: 0.35 }, { item: fang-2, chance: 0.15 }]

- id: moss-goblin
  name: Moss Goblin
  creature: goblin
  colour: "#4f8a4a"
  drops: [{ item: trinket-2, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: greenhood-outlaw
  name: Greenhood Outlaw
  creature: bandit
  colour: "#3d7a45"
  drops: [{ item: trinket-2, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: greenhood-archer
  name: Greenhood Archer
  creature: bandit
  colour: "#6a8f3d"
  toughness: 0.8
  range: 7
  visual: arrow
  drops: [{ item: trinket-2, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: black-bear
  name: Black Bear
  creature: bear
  colour: "#3b3533"
  size: 1.1
  toughness: 1.3
  ferocity: 0.8
  drops: [{ item: hide-2, chance: 0.35 }, { item: fang-2, chance: 0.15 }]

# Wispfen, levels 12 to 25
- id: mud-crab
  name: Mud Crab
  creature: crab
  colour: "#7a6a4a"
  behaviour: passive
  drops: [{ item: bone-2, chance: 0.35 }]

- id: bog-slime
  name: Bog Slime
  creature: slime
  colour: "#6b7f3a"
  size: 1.1
  visual: bash
  drops: [{ item: trinket-2, chance: 0.35 }]

- id: reed-spider
  name: Reed Spider
  creature: spider
  colour: "#8f9a5a"
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: silk-2, chance: 0.35 }, { item: fang-2, chance: 0.15 }]

- id: eel-goblin
  name: Eel Goblin
  creature: goblin
  colour: "#4a8a80"
  drops: [{ item: trinket-2, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: drowned-man
  name: Drowned Man
  creature: skeleton
  colour: "#8fa38a"
  drops: [{ item: bone-2, chance: 0.35 }, { item: trinket-2, chance: 0.15 }]

- id: fen-wisp
  name: Fen Wisp
  creature: wraith
  colour: "#a5e8c8"
  size: 0.8
  toughness: 0.8
  range: 7
  visual: lightning
  drops: [{ item: silk-2, chance: 0.35 }, { item: trinket-2, chance: 0.15 }]

- id: peat-ogre
  name: Peat Ogre
  creature: ogre
  colour: "#6a6545"
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: bone-2, chance: 0.35 }, { item: trinket-2, chance: 0.15 }]

# Quarrel Heights, levels 25 to 38
- id: heather-boar
  name: Heather Boar
  creature: boar
  colour: "#7d5f6b"
  size: 1.15
  behaviour: passive
  visual: bash
  drops: [{ item: hide-3, chance: 0.35 }, { item: fang-3, chance: 0.15 }, { item: roast-meat, chance: 0.1 }]

- id: crag-wolf
  name: Crag Wolf
  creature: wolf
  colour: "#8a8578"
  size: 1.1
  drops: [{ item: hide-3, chance: 0.35 }, { item: fang-3, chance: 0.15 }]

- id: deserter
  name: Deserter
  creature: bandit
  colour: "#6b6f85"
  drops: [{ item: trinket-3, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: deserter-bowman
  name: Deserter Bowman
  creature: bandit
  colour: "#85795a"
  toughness: 0.8
  range: 7
  visual: arrow
  drops: [{ item: trinket-3, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: pit-goblin
  name: Pit Goblin
  creature: goblin
  colour: "#8a8f6a"
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: trinket-3, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: barrow-guard
  name: Barrow Guard
  creature: skeleton
  colour: "#c9c2a8"
  drops: [{ item: bone-3, chance: 0.35 }, { item: trinket-3, chance: 0.15 }]

- id: hill-ogre
  name: Hill Ogre
  creature: ogre
  colour: "#a58a62"
  size: 1.1
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: bone-3, chance: 0.35 }, { item: trinket-3, chance: 0.15 }]

# The Glass Sands, levels 38 to 50
- id: salt-crab
  name: Salt Crab
  creature: crab
  colour: "#e3dcc8"
  size: 1.1
  behaviour: passive
  drops: [{ item: bone-4, chance: 0.35 }]

- id: dune-jackal
  name: Dune Jackal
  creature: wolf
  colour: "#cfa968"
  size: 0.95
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: hide-4, chance: 0.35 }, { item: fang-4, chance: 0.15 }]

- id: amber-scorpion
  name: Amber Scorpion
  creature: scorpion
  colour: "#d98f2b"
  size: 1.1
  drops: [{ item: fang-4, chance: 0.35 }]

- id: sand-raider
  name: Sand Raider
  creature: bandit
  colour: "#c2703a"
  drops: [{ item: trinket-4, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: sunbleached-soldier
  name: Sunbleached Soldier
  creature: skeleton
  colour: "#efe6cc"
  drops: [{ item: bone-4, chance: 0.35 }, { item: trinket-4, chance: 0.15 }]

- id: mirage
  name: Mirage
  creature: wraith
  colour: "#f2d98a"
  toughness: 0.8
  range: 7
  visual: fire
  drops: [{ item: silk-4, chance: 0.35 }, { item: trinket-4, chance: 0.15 }]

- id: glass-golem
  name: Glass Golem
  creature: golem
  colour: "#8fd6cf"
  size: 1.1
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: ore-4, chance: 0.2 }]

# Rimeholm, levels 50 to 62
- id: floe-crab
  name: Floe Crab
  creature: crab
  colour: "#8fb8d6"
  size: 1.2
  behaviour: passive
  drops: [{ item: bone-5, chance: 0.35 }]

- id: white-wolf
  name: White Wolf
  creature: wolf
  colour: "#e8edf2"
  size: 1.15
  drops: [{ item: hide-5, chance: 0.35 }, { item: fang-5, chance: 0.15 }]

- id: wrecker
  name: Wrecker
  creature: bandit
  colour: "#3f5f7f"
  drops: [{ item: trinket-5, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: ice-bear
  name: Ice Bear
  creature: bear
  colour: "#f0f0e6"
  size: 1.25
  toughness: 1.3
  ferocity: 0.8
  drops: [{ item: hide-5, chance: 0.35 }, { item: fang-5, chance: 0.15 }]

- id: rime-spirit
  name: Rime Spirit
  creature: wraith
  colour: "#a8dcf0"
  toughness: 0.8
  range: 7
  visual: frost
  drops: [{ item: silk-5, chance: 0.35 }, { item: trinket-5, chance: 0.15 }]

- id: frost-ogre
  name: Frost Ogre
  creature: ogre
  colour: "#7fa3c4"
  size: 1.2
  visual: bash
  drops: [{ item: bone-5, chance: 0.35 }, { item: trinket-5, chance: 0.15 }]

- id: glacier-golem
  name: Glacier Golem
  creature: golem
  colour: "#b5e0f0"
  size: 1.2
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: ore-5, chance: 0.2 }]

# Cinder Reach, levels 62 to 74
- id: slag-slime
  name: Slag Slime
  creature: slime
  colour: "#f0702a"
  size: 1.2
  behaviour: passive
  visual: bash
  drops: [{ item: trinket-6, chance: 0.35 }]

- id: ash-hound
  name: Ash Hound
  creature: wolf
  colour: "#4a403e"
  size: 1.2
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: hide-6, chance: 0.35 }, { item: fang-6, chance: 0.15 }]

- id: ember-scorpion
  name: Ember Scorpion
  creature: scorpion
  colour: "#c4371f"
  size: 1.25
  drops: [{ item: fang-6, chance: 0.35 }]

- id: soot-goblin
  name: Soot Goblin
  creature: goblin
  colour: "#6a5a55"
  drops: [{ item: trinket-6, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: flame-zealot
  name: Flame Zealot
  creature: bandit
  colour: "#b52f25"
  toughness: 0.8
  range: 7
  visual: fire
  drops: [{ item: trinket-6, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: basalt-golem
  name: Basalt Golem
  creature: golem
  colour: "#4f4a50"
  size: 1.25
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: ore-6, chance: 0.2 }]

- id: cinder-drake
  name: Cinder Drake
  creature: drake
  colour: "#d1502b"
  drops: [{ item: fang-6, chance: 0.35 }, { item: hide-6, chance: 0.15 }]

# Mournvale, levels 74 to 85
- id: grave-slime
  name: Grave Slime
  creature: slime
  colour: "#7a5fa3"
  size: 1.25
  behaviour: passive
  visual: bash
  drops: [{ item: trinket-7, chance: 0.35 }]

- id: gloom-wolf
  name: Gloom Wolf
  creature: wolf
  colour: "#4a4466"
  size: 1.25
  drops: [{ item: hide-7, chance: 0.35 }, { item: fang-7, chance: 0.15 }]

- id: widow-spider
  name: Widow Spider
  creature: spider
  colour: "#33283f"
  size: 1.35
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: silk-7, chance: 0.35 }, { item: fang-7, chance: 0.15 }]

- id: restless-dead
  name: Restless Dead
  creature: skeleton
  colour: "#b5b8a3"
  drops: [{ item: bone-7, chance: 0.35 }, { item: trinket-7, chance: 0.15 }]

- id: bone-archer
  name: Bone Archer
  creature: skeleton
  colour: "#9a9480"
  toughness: 0.8
  range: 7
  visual: arrow
  drops: [{ item: bone-7, chance: 0.35 }, { item: trinket-7, chance: 0.15 }]

- id: mourner
  name: Mourner
  creature: wraith
  colour: "#9a8fd1"
  size: 1.1
  drops: [{ item: silk-7, chance: 0.35 }, { item: trinket-7, chance: 0.15 }]

- id: crypt-ogre
  name: Crypt Ogre
  creature: ogre
  colour: "#76688a"
  size: 1.3
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: bone-7, chance: 0.35 }, { item: trinket-7, chance: 0.15 }]

# Starfall Coast, levels 82 to 85
- id: pearl-crab
  name: Pearl Crab
  creature: crab
  colour: "#f0b8c4"
  size: 1.4
  behaviour: passive
  drops: [{ item: bone-7, chance: 0.35 }]

- id: corsair
  name: Corsair
  creature: bandit
  colour: "#2f4f8f"
  drops: [{ item: trinket-7, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: corsair-stormcaller
  name: Corsair Stormcaller
  creature: bandit
  colour: "#3f9ac4"
  toughness: 0.8
  range: 7
  visual: lightning
  drops: [{ item: trinket-7, chance: 0.35 }, { item: bread, chance: 0.1 }]

- id: drowned-sailor
  name: Drowned Sailor
  creature: skeleton
  colour: "#8fc4b8"
  drops: [{ item: bone-7, chance: 0.35 }, { item: trinket-7, chance: 0.15 }]

- id: starshard-scorpion
  name: Starshard Scorpion
  creature: scorpion
  colour: "#9a7fe0"
  size: 1.35
  toughness: 0.8
  ferocity: 1.2
  drops: [{ item: fang-7, chance: 0.35 }]

- id: meteor-golem
  name: Meteor Golem
  creature: golem
  colour: "#6a5fa8"
  size: 1.35
  toughness: 1.3
  ferocity: 0.8
  visual: bash
  drops: [{ item: ore-7, chance: 0.2 }]

- id: storm-drake
  name: Storm Drake
  creature: drake
  colour: "#3f8fb5"
  size: 1.15
  drops: [{ item: fang-7, chance: 0.35 }, { item: hide-7, chance: 0.15 }]

- id: star-eater
  name: Orrumax the Star-Eater
  creature: drake
  colour: "#6f45c4"
  size: 2.6
  rank: world-boss
  toughness: 150
  ferocity: 2.5
  range: 3
  respawnSeconds: 1800
  mechanics:
    - { type: cleave, everySeconds: 9, power: 1.5 }
    - { type: stomp, everySeconds: 20, power: 2 }
    - { type: eruption, everySeconds: 12, power: 3 }
  drops:
    - { item: jewel-of-guardian, chance: 1 }
    - { item: fang-7, chance: 1 }
    - { item: moon-pearl, chance: 0.5 }
