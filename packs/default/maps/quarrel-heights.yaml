# The moor where the two factions' roads meet, and have always met badly.
id: quarrel-heights
name: Quarrel Heights
kind: wild
territory: contested
levels: [25, 38]
theme: highland
size: [176, 176]
seed: 505
woods: 0.15
entry: [88, 16]
graveyards: [[40, 100], [136, 100], [100, 40]]
resources: { ore-3: 20, herb-3: 20, timber-3: 20 }

land:
  - { shape: blob, at: [72, 104], radius: 8, ground: water }
  - { shape: band, along: [[4, 42], [26, 44], [40, 36]], width: 6, fill: solid }
  - { shape: band, along: [[171, 134], [150, 132], [138, 140]], width: 6, fill: solid }
  - { shape: blob, at: [102, 70], radius: 5, fill: solid }
  - { shape: blob, at: [88, 88], radius: 12, ground: dirt, fill: clear, cover: [bones, bones, gravestone, banner], density: 0.04 }
roads:
  - [[12, 88], [36, 90], [62, 85], [88, 88], [114, 91], [140, 88], [164, 88]]
  - [[88, 12], [90, 40], [85, 64], [88, 88], [91, 114], [86, 140], [88, 164]]

stops:
  - { id: hartwood, kind: portal, at: [12, 88] }
  - { id: wispfen, kind: portal, at: [164, 88] }
  - { id: free-city, kind: portal, at: [88, 12] }
  - { id: glass-sands, kind: portal, at: [88, 164] }
  - { id: dawn-roost, kind: taxi, at: [24, 95], keeper: flight-keeper }
  - { id: dusk-roost, kind: taxi, at: [152, 95], keeper: flight-keeper }
  - { id: blackseam-mine, kind: portal, at: [72, 42], landmark: cavemouth }

outposts:
  - { id: dawnwatch, name: Dawnwatch, at: [28, 81], vendor: outfitter, guard: guard }
  - { id: duskwatch, name: Duskwatch, at: [148, 80], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [25, 84] }
  - { npc: bounty-board, at: [145, 83] }

spots:
  - { id: broken-treaty, name: The Broken Treaty, kind: sight, at: [76, 76] }
  - { id: grey-wethers, name: The Grey Wethers, kind: sight, at: [98, 134], scene: stones }
  - { id: cold-tarn, name: Cold Tarn, kind: fishing, at: [78, 100], radius: 4 }
  - { id: pedlars-fire, name: Pedlars' Fire, kind: campfire, at: [80, 28], radius: 4 }
  - { id: quarrel-cross, name: Quarrel Cross, kind: patrol, at: [88, 88] }
  - { id: west-cairn, name: The West Cairn, kind: patrol, at: [60, 86] }
  - { id: east-cairn, name: The East Cairn, kind: patrol, at: [116, 91] }
  - { id: north-pass, name: The North Pass, kind: patrol, at: [86, 58] }

  - { id: heather-slope, name: Heather Slope, kind: hunting, at: [22, 58], radius: 7, scene: pasture,
      levels: [25, 26], monsters: { heather-boar: 14 } }
  - { id: gorse-slope, name: Gorse Slope, kind: hunting, at: [152, 114], radius: 7, scene: pasture,
      levels: [25, 26], monsters: { heather-boar: 14 } }
  - { id: west-howl, name: West Howl, kind: hunting, at: [20, 118], radius: 7, scene: den,
      levels: [25, 27], monsters: { crag-wolf: 14 } }
  - { id: east-howl, name: East Howl, kind: hunting, at: [154, 54], radius: 7, scene: den,
      levels: [25, 27], monsters: { crag-wolf: 14 } }
  - { id: turncoats-camp, name: Turncoats' Camp, kind: hunting, at: [54, 58], radius: 7, scene: camp,
      levels: [27, 29], monsters: { deserter: 10, deserter-bowman: 4 } }
  - { id: runaways-camp, name: Runaways' Camp, kind: hunting, at: [118, 116], radius: 7, scene: camp,
      levels: [27, 29], monsters: { deserter: 10, deserter-bowman: 4 } }
  - { id: silver-pit, name: The Silver Pit, kind: hunting, at: [124, 58], radius: 7, scene: quarry,
      levels: [29, 31], monsters: { pit-goblin: 14 } }
  - { id: spoil-heaps, name: The Spoil Heaps, kind: hunting, at: [50, 122], radius: 7, scene: quarry,
      levels: [30, 32], monsters: { pit-goblin: 14 } }
  - { id: fallen-fort, name: The Fallen Fort, kind: hunting, at: [58, 24], radius: 7, scene: ruins,
      levels: [31, 33], monsters: { deserter: 9, deserter-bowman: 5 } }
  - { id: kings-barrows, name: Kings' Barrows, kind: hunting, at: [122, 24], radius: 7, scene: graves,
      levels: [32, 34], monsters: { barrow-guard: 14 } }
  - { id: long-barrow, name: The Long Barrow, kind: hunting, at: [62, 150], radius: 7, scene: graves,
      levels: [33, 35], monsters: { barrow-guard: 14 } }
  - { id: giants-table, name: Giants' Table, kind: hunting, at: [120, 156], radius: 7, scene: camp,
      levels: [35, 37], monsters: { hill-ogre: 12 } }
  - { id: bonecrack-cave, name: Bonecrack Cave, kind: hunting, at: [24, 152], radius: 7, scene: den,
      levels: [36, 38], monsters: { hill-ogre: 12 } }
  - { id: nameless-tomb, name: The Nameless Tomb, kind: hunting, at: [154, 22], radius: 7, scene: ruins,
      levels: [37, 38], monsters: { barrow-guard: 14 } }
