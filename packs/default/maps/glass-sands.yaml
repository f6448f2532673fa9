# A caravan road bends round the one oasis, between mesas and buried towns.
id: glass-sands
name: The Glass Sands
kind: wild
territory: contested
levels: [38, 50]
theme: desert
size: [176, 176]
seed: 606
woods: 0.1
entry: [16, 96]
graveyards: [[56, 106], [94, 34], [128, 128]]
resources: { ore-4: 20, herb-4: 20, timber-4: 20 }

land:
  - { shape: blob, at: [100, 84], radius: 15, ground: grass, fill: clear, cover: [palm, palm, bush, flowers], density: 0.14 }
  - { shape: blob, at: [100, 84], radius: 7, ground: water }
  - { shape: blob, at: [40, 40], radius: 7, ground: rock, fill: solid }
  - { shape: blob, at: [146, 52], radius: 6, ground: rock, fill: solid }
  - { shape: band, along: [[50, 170], [54, 146]], width: 7, ground: rock, fill: solid }
  - { shape: blob, at: [140, 88], radius: 18, cover: [crystal], density: 0.03 }
  - { shape: blob, at: [62, 121], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[12, 96], [40, 98], [66, 94], [84, 100], [108, 108], [134, 120], [160, 150]]
  - [[84, 100], [82, 70], [84, 42], [80, 12]]

stops:
  - { id: free-city, kind: portal, at: [12, 96] }
  - { id: quarrel-heights, kind: portal, at: [80, 12] }
  - { id: cinder-reach, kind: portal, at: [160, 150] }
  - { id: dawn-roost, kind: taxi, at: [76, 60], keeper: flight-keeper }
  - { id: dusk-roost, kind: taxi, at: [114, 118], keeper: flight-keeper }
  - { id: tomb-of-the-noon-king, kind: portal, at: [56, 76], landmark: tomb }

outposts:
  - { id: sunwell, name: Sunwell, at: [71, 50], vendor: outfitter, guard: guard }
  - { id: shadewell, name: Shadewell, at: [124, 106], vendor: outfitter, guard: guard }
  - { id: caravan-halt, name: Caravan Halt, at: [34, 89], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [68, 53] }
  - { npc: bounty-board, at: [121, 109] }
  - { npc: bounty-board, at: [31, 92] }

spots:
  - { id: buried-temple, name: The Buried Temple, kind: sight, at: [72, 108], scene: temple }
  - { id: singing-glass, name: The Singing Glass, kind: sight, at: [92, 20], scene: crystals }
  - { id: sweetwater, name: Sweetwater, kind: fishing, at: [96, 91], radius: 4 }
  - { id: oasis-gate, name: Oasis Gate, kind: patrol, at: [84, 100] }
  - { id: salt-road, name: The Salt Road, kind: patrol, at: [60, 95] }
  - { id: dry-ford, name: The Dry Ford, kind: patrol, at: [146, 132] }

  - { id: salt-pan, name: The Salt Pan, kind: hunting, at: [18, 122], radius: 7, scene: boneyard,
      levels: [38, 39], monsters: { salt-crab: 14 } }
  - { id: jackal-rocks, name: Jackal Rocks, kind: hunting, at: [16, 62], radius: 7, scene: den,
      levels: [38, 40], monsters: { dune-jackal: 14 } }
  - { id: white-flats, name: The White Flats, kind: hunting, at: [54, 20], radius: 7, scene: boneyard,
      levels: [39, 41], monsters: { salt-crab: 14 } }
  - { id: stinger-gulch, name: Stinger Gulch, kind: hunting, at: [42, 128], radius: 7, scene: quarry,
      levels: [40, 42], monsters: { amber-scorpion: 14 } }
  - { id: laughing-dunes, name: Laughing Dunes, kind: hunting, at: [116, 18], radius: 7, scene: den,
      levels: [41, 43], monsters: { dune-jackal: 14 } }
  - { id: raiders-tents, name: Raiders' Tents, kind: hunting, at: [116, 50], radius: 7, scene: camp,
      levels: [42, 44], monsters: { sand-raider: 14 } }
  - { id: amber-nest, name: Amber Nest, kind: hunting, at: [20, 20], radius: 7, scene: quarry,
      levels: [43, 45], monsters: { amber-scorpion: 14 } }
  - { id: robbed-caravan, name: The Robbed Caravan, kind: hunting, at: [80, 136], radius: 7, scene: camp,
      levels: [44, 46], monsters: { sand-raider: 14 } }
  - { id: lost-legion, name: The Lost Legion, kind: hunting, at: [24, 154], radius: 7, scene: boneyard,
      levels: [45, 47], monsters: { sunbleached-soldier: 14 } }
  - { id: thirsty-city, name: The Thirsty City, kind: hunting, at: [146, 24], radius: 7, scene: ruins,
      levels: [46, 48], monsters: { sunbleached-soldier: 10, mirage: 4 } }
  - { id: shimmer-court, name: Shimmer Court, kind: hunting, at: [106, 152], radius: 7, scene: ruins,
      levels: [47, 49], monsters: { mirage: 12 } }
  - { id: glassworks, name: The Glassworks, kind: hunting, at: [138, 76], radius: 7, scene: quarry,
      levels: [48, 50], monsters: { glass-golem: 12 } }
  - { id: shatter-field, name: Shatter Field, kind: hunting, at: [160, 100], radius: 7, scene: quarry,
      levels: [49, 50], monsters: { glass-golem: 12 } }
  - { id: sun-kings-graves, name: The Sun Kings' Graves, kind: hunting, at: [76, 160], radius: 7, scene: graves,
      levels: [49, 50], monsters: { sunbleached-soldier: 14 } }
