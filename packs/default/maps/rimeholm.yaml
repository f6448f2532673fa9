# An island of ice. The ferry from Tollhaven is the only way there.
id: rimeholm
name: Rimeholm
kind: wild
territory: contested
levels: [50, 62]
theme: snow
size: [176, 176]
seed: 707
border: 7
island: true
woods: 0.25
entry: [88, 26]
graveyards: [[100, 44], [76, 118]]
resources: { ore-5: 20, herb-5: 20, timber-5: 20 }

land:
  - { shape: blob, at: [102, 92], radius: 7, ground: water }
  - { shape: band, along: [[20, 88], [42, 84]], width: 6, ground: rock, fill: solid }
  - { shape: band, along: [[156, 100], [138, 104]], width: 6, ground: rock, fill: solid }
  - { shape: blob, at: [88, 4], radius: 12, ground: water }
  - { shape: blob, at: [112, 106], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[88, 22], [89, 44], [84, 70], [88, 96], [86, 120], [90, 140]]

stops:
  - { id: ferry, kind: ferry, at: [88, 10], heading: north, keeper: ferryman }
  - { id: hollowfrost-caverns, kind: portal, at: [71, 76], landmark: cavemouth }

outposts:
  - { id: whalers-landing, name: Whalers' Landing, at: [76, 34], vendor: outfitter, guard: guard }
  - { id: last-hearth, name: Last Hearth, at: [99, 124], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [73, 37] }
  - { npc: bounty-board, at: [96, 127] }

spots:
  - { id: frozen-watch, name: The Frozen Watch, kind: sight, at: [98, 64], scene: tower }
  - { id: blue-spires, name: The Blue Spires, kind: sight, at: [88, 148], scene: crystals }
  - { id: seal-point, name: Seal Point, kind: fishing, at: [104, 12], radius: 4 }
  - { id: warm-spring, name: The Warm Spring, kind: fishing, at: [95, 93], radius: 4 }
  - { id: sledgers-fire, name: Sledgers' Fire, kind: campfire, at: [76, 92], radius: 4 }
  - { id: sledge-road, name: The Sledge Road, kind: patrol, at: [85, 60] }
  - { id: windgap, name: Windgap, kind: patrol, at: [87, 106] }

  - { id: floe-beach, name: Floe Beach, kind: hunting, at: [46, 24], radius: 7, scene: boneyard,
      levels: [50, 51], monsters: { floe-crab: 14 } }
  - { id: shingle-strand, name: Shingle Strand, kind: hunting, at: [128, 24], radius: 7, scene: boneyard,
      levels: [50, 52], monsters: { floe-crab: 14 } }
  - { id: white-howl, name: White Howl, kind: hunting, at: [122, 50], radius: 7, scene: den,
      levels: [51, 53], monsters: { white-wolf: 14 } }
  - { id: wreckers-cove, name: Wreckers' Cove, kind: hunting, at: [24, 42], radius: 7, scene: camp,
      levels: [52, 54], monsters: { wrecker: 14 } }
  - { id: hungry-pines, name: Hungry Pines, kind: hunting, at: [54, 60], radius: 7, scene: den,
      levels: [53, 55], monsters: { white-wolf: 14 } }
  - { id: false-beacon, name: The False Beacon, kind: hunting, at: [152, 46], radius: 7, scene: camp,
      levels: [54, 56], monsters: { wrecker: 14 } }
  - { id: bear-floes, name: Bear Floes, kind: hunting, at: [24, 66], radius: 7, scene: den,
      levels: [55, 57], monsters: { ice-bear: 12 } }
  - { id: keening-ruin, name: The Keening Ruin, kind: hunting, at: [128, 76], radius: 7, scene: ruins,
      levels: [56, 58], monsters: { rime-spirit: 12 } }
  - { id: winter-cave, name: Winter Cave, kind: hunting, at: [54, 104], radius: 7, scene: den,
      levels: [57, 59], monsters: { ice-bear: 12 } }
  - { id: whalebone-camp, name: Whalebone Camp, kind: hunting, at: [26, 116], radius: 7, scene: camp,
      levels: [58, 60], monsters: { frost-ogre: 13 } }
  - { id: frozen-crew, name: The Frozen Crew, kind: hunting, at: [152, 76], radius: 7, scene: graves,
      levels: [58, 60], monsters: { rime-spirit: 12 } }
  - { id: icebreaker-camp, name: Icebreaker Camp, kind: hunting, at: [134, 128], radius: 7, scene: camp,
      levels: [59, 61], monsters: { frost-ogre: 13 } }
  - { id: calving-wall, name: The Calving Wall, kind: hunting, at: [52, 146], radius: 7, scene: quarry,
      levels: [60, 62], monsters: { glacier-golem: 12 } }
  - { id: heart-of-winter, name: Heart of Winter, kind: hunting, at: [124, 152], radius: 7, scene: quarry,
      levels: [61, 62], monsters: { glacier-golem: 12 } }
