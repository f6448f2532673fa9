# Ash fields under a burning crater, cut by rivers of lava.
id: cinder-reach
name: Cinder Reach
kind: wild
territory: contested
levels: [62, 74]
theme: volcanic
size: [176, 176]
seed: 808
woods: 0.15
entry: [18, 20]
graveyards: [[34, 54], [132, 138], [74, 96]]
resources: { ore-6: 20, herb-6: 20, timber-6: 20 }

land:
  - { shape: blob, at: [122, 52], radius: 11, ground: lava }
  - { shape: band, along: [[118, 58], [104, 80], [84, 106], [70, 130], [70, 146]], width: 4, ground: lava }
  - { shape: band, along: [[126, 50], [150, 40], [175, 44]], width: 4, ground: lava }
  - { shape: blob, at: [70, 148], radius: 6, ground: lava }
  - { shape: band, along: [[84, 4], [86, 28]], width: 7, ground: rock, fill: solid }
  - { shape: band, along: [[4, 112], [26, 110]], width: 7, ground: rock, fill: solid }
  - { shape: blob, at: [124, 78], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[16, 18], [34, 38], [52, 62], [74, 84], [96, 92], [116, 108], [138, 128], [160, 158]]

stops:
  - { id: glass-sands, kind: portal, at: [16, 18] }
  - { id: mournvale, kind: portal, at: [160, 158] }
  - { id: dawn-roost, kind: taxi, at: [46, 66], keeper: flight-keeper }
  - { id: dusk-roost, kind: taxi, at: [134, 116], keeper: flight-keeper }
  - { id: free-roost, kind: taxi, at: [82, 78], keeper: flight-keeper }
  - { id: ember-foundry, kind: portal, at: [75, 63], landmark: gatehouse }

outposts:
  - { id: fort-quench, name: Fort Quench, at: [58, 50], vendor: outfitter, guard: guard }
  - { id: smoulder-camp, name: Smoulder Camp, at: [126, 101], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [55, 53] }
  - { npc: bounty-board, at: [123, 104] }

spots:
  - { id: craters-lip, name: The Crater's Lip, kind: sight, at: [102, 62], scene: crystals }
  - { id: melted-king, name: The Melted King, kind: sight, at: [36, 24] }
  - { id: stokers-fire, name: Stokers' Fire, kind: campfire, at: [142, 150], radius: 4 }
  - { id: scorch-bridge, name: Scorch Bridge, kind: patrol, at: [104, 98] }
  - { id: ash-road, name: The Ash Road, kind: patrol, at: [66, 77] }
  - { id: clinker-bend, name: Clinker Bend, kind: patrol, at: [148, 140] }

  - { id: slag-pools, name: Slag Pools, kind: hunting, at: [60, 18], radius: 7, scene: quarry,
      levels: [62, 63], monsters: { slag-slime: 14 } }
  - { id: kennels, name: The Kennels, kind: hunting, at: [16, 72], radius: 7, scene: den,
      levels: [62, 64], monsters: { ash-hound: 14 } }
  - { id: clinker-flats, name: Clinker Flats, kind: hunting, at: [34, 92], radius: 7, scene: quarry,
      levels: [63, 65], monsters: { slag-slime: 14 } }
  - { id: ember-nest, name: Ember Nest, kind: hunting, at: [84, 42], radius: 7, scene: boneyard,
      levels: [64, 66], monsters: { ember-scorpion: 14 } }
  - { id: soot-town, name: Soot Town, kind: hunting, at: [54, 114], radius: 7, scene: camp,
      levels: [65, 67], monsters: { soot-goblin: 14 } }
  - { id: cinder-run, name: Cinder Run, kind: hunting, at: [106, 20], radius: 7, scene: den,
      levels: [66, 68], monsters: { ash-hound: 14 } }
  - { id: bellows-camp, name: Bellows Camp, kind: hunting, at: [20, 134], radius: 7, scene: camp,
      levels: [67, 69], monsters: { soot-goblin: 14 } }
  - { id: stinging-vents, name: Stinging Vents, kind: hunting, at: [100, 126], radius: 7, scene: boneyard,
      levels: [68, 70], monsters: { ember-scorpion: 14 } }
  - { id: burning-choir, name: The Burning Choir, kind: hunting, at: [140, 18], radius: 7, scene: ruins,
      levels: [69, 71], monsters: { flame-zealot: 12 } }
  - { id: pilgrims-pyre, name: Pilgrims' Pyre, kind: hunting, at: [44, 156], radius: 7, scene: camp,
      levels: [70, 72], monsters: { flame-zealot: 12 } }
  - { id: black-columns, name: The Black Columns, kind: hunting, at: [158, 96], radius: 7, scene: quarry,
      levels: [71, 73], monsters: { basalt-golem: 12 } }
  - { id: cold-forge, name: The Cold Forge, kind: hunting, at: [112, 156], radius: 7, scene: ruins,
      levels: [72, 74], monsters: { basalt-golem: 12 } }
  - { id: drake-roost, name: Drake Roost, kind: hunting, at: [148, 66], radius: 7, scene: den,
      levels: [73, 74], monsters: { cinder-drake: 13 } }
  - { id: hatchery, name: The Hatchery, kind: hunting, at: [90, 152], radius: 7, scene: boneyard,
      levels: [73, 74], monsters: { cinder-drake: 13 } }
