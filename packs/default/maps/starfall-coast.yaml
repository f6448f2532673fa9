# A bright shore where a star came down. The Star-Eater nests in its crater.
id: starfall-coast
name: Starfall Coast
kind: wild
territory: contested
levels: [82, 85]
theme: coast
size: [176, 176]
seed: 1010
woods: 0.2
entry: [16, 104]
graveyards: [[44, 114], [100, 66], [122, 116]]
resources: { ore-7: 20, herb-7: 20, timber-7: 20 }

land:
  - { shape: band, along: [[0, 175], [60, 172], [120, 175], [175, 172]], width: 36, ground: sand, fill: clear, cover: [palm], density: 0.02 }
  - { shape: blob, at: [88, 150], radius: 26, ground: sand, fill: clear, cover: [palm], density: 0.02 }
  - { shape: band, along: [[0, 175], [60, 175], [120, 175], [175, 175]], width: 22, ground: water }
  - { shape: blob, at: [88, 156], radius: 20, ground: water }
  - { shape: blob, at: [88, 34], radius: 20, ground: rock, cover: [crystal, crystal, rock], density: 0.1 }
  - { shape: band, along: [[70, 44], [68, 26], [80, 15], [98, 15], [108, 28]], width: 4, ground: rock, fill: solid, cover: [crag, crystal] }
noFly:
  - { shape: blob, at: [88, 34], radius: 18 }
roads:
  - [[12, 104], [36, 104], [62, 108], [88, 104], [114, 108], [140, 104], [164, 104]]
  - [[88, 104], [90, 84], [88, 62]]

stops:
  - { id: free-city, kind: portal, at: [12, 104] }
  - { id: mournvale, kind: portal, at: [164, 104] }
  - { id: dawn-roost, kind: taxi, at: [60, 114], keeper: flight-keeper }
  - { id: dusk-roost, kind: taxi, at: [134, 112], keeper: flight-keeper }
  - { id: wrackwater-grotto, kind: portal, at: [36, 58], landmark: cavemouth }
  - { id: starwell, kind: portal, at: [140, 52], landmark: cavemouth }

outposts:
  - { id: morningstar-camp, name: Morningstar Camp, at: [54, 98], vendor: outfitter, guard: guard }
  - { id: evenstar-camp, name: Evenstar Camp, at: [126, 97], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [51, 101] }
  - { npc: bounty-board, at: [123, 100] }

spots:
  - { id: stargazers-tower, name: The Stargazers' Tower, kind: sight, at: [78, 68], scene: tower }
  - { id: first-shard, name: The First Shard, kind: sight, at: [100, 94], scene: crystals }
  - { id: comet-bay, name: Comet Bay, kind: fishing, at: [88, 135], radius: 4 }
  - { id: beachcombers-fire, name: Beachcombers' Fire, kind: campfire, at: [80, 118], radius: 4 }
  - { id: starfall-fork, name: Starfall Fork, kind: patrol, at: [88, 104] }
  - { id: crater-road, name: The Crater Road, kind: patrol, at: [89, 76] }
  - { id: coast-road, name: The Coast Road, kind: patrol, at: [150, 104] }
  - { id: crater, name: The Crater, kind: lair, at: [88, 34], radius: 12,
      levels: [85, 85], monsters: { star-eater: 1 } }

  - { id: pearl-beds, name: Pearl Beds, kind: hunting, at: [18, 148], radius: 7, scene: boneyard,
      levels: [82, 83], monsters: { pearl-crab: 16 } }
  - { id: corsair-landing, name: Corsair Landing, kind: hunting, at: [52, 144], radius: 7, scene: camp,
      levels: [82, 83], monsters: { corsair: 11, corsair-stormcaller: 5 } }
  - { id: wreck-line, name: The Wreck Line, kind: hunting, at: [20, 126], radius: 7, scene: graves,
      levels: [82, 84], monsters: { drowned-sailor: 16 } }
  - { id: shard-nest, name: Shard Nest, kind: hunting, at: [18, 78], radius: 7, scene: quarry,
      levels: [82, 84], monsters: { starshard-scorpion: 16 } }
  - { id: nacre-sands, name: Nacre Sands, kind: hunting, at: [124, 146], radius: 7, scene: boneyard,
      levels: [83, 84], monsters: { pearl-crab: 16 } }
  - { id: smugglers-cove, name: Smugglers' Cove, kind: hunting, at: [154, 148], radius: 7, scene: camp,
      levels: [83, 85], monsters: { corsair: 11, corsair-stormcaller: 5 } }
  - { id: sailors-graves, name: Sailors' Graves, kind: hunting, at: [156, 126], radius: 7, scene: graves,
      levels: [83, 85], monsters: { drowned-sailor: 16 } }
  - { id: glitter-gully, name: Glitter Gully, kind: hunting, at: [156, 78], radius: 7, scene: quarry,
      levels: [83, 85], monsters: { starshard-scorpion: 16 } }
  - { id: scattered-star, name: The Scattered Star, kind: hunting, at: [52, 68], radius: 7, scene: quarry,
      levels: [84, 85], monsters: { meteor-golem: 14 } }
  - { id: captains-folly, name: Captains' Folly, kind: hunting, at: [124, 66], radius: 7, scene: ruins,
      levels: [84, 85], monsters: { corsair: 11, corsair-stormcaller: 5 } }
  - { id: thunder-perch, name: Thunder Perch, kind: hunting, at: [22, 48], radius: 7, scene: den,
      levels: [84, 85], monsters: { storm-drake: 15 } }
  - { id: old-observatory, name: The Old Observatory, kind: hunting, at: [159, 50], radius: 7, scene: ruins,
      levels: [84, 85], monsters: { meteor-golem: 14 } }
  - { id: gale-nest, name: Gale Nest, kind: hunting, at: [48, 36], radius: 7, scene: den,
      levels: [85, 85], monsters: { storm-drake: 15 } }
  - { id: skyfall-scar, name: Skyfall Scar, kind: hunting, at: [128, 34], radius: 7, scene: quarry,
      levels: [85, 85], monsters: { meteor-golem: 14 } }
  - { id: stinging-stars, name: The Stinging Stars, kind: hunting, at: [22, 20], radius: 7, scene: boneyard,
      levels: [85, 85], monsters: { starshard-scorpion: 16 } }
  - { id: storms-eye, name: Storm's Eye, kind: hunting, at: [154, 20], radius: 7, scene: den,
      levels: [85, 85], monsters: { storm-drake: 15 } }
