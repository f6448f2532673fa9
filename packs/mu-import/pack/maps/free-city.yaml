# MU map 0
id: free-city
name: Lorencia
kind: capital
territory: neutral
theme: meadow
tiles: free-city.tmj
entry: [134, 128]
graveyards: [[147, 120]]
resources: { ore-1: 15, herb-1: 15, timber-1: 15 }

stops:
  # MU's warp to the Valley of Loren
  - { id: castle, kind: portal, at: [239, 14] }
  - { id: dawn-capital, kind: portal, at: [115, 119] }
  - { id: dusk-capital, kind: portal, at: [151, 120] }
  - { id: quarrel-heights, kind: portal, at: [125, 109] }
  - { id: glass-sands, kind: portal, at: [115, 134] }
  - { id: starfall-coast, kind: portal, at: [127, 145] }
  - { id: undertow, kind: portal, at: [122, 231] }
  - { id: roost, kind: taxi, at: [140, 138] }
  - { id: ferry, kind: ferry, at: [237, 240], heading: east }

npcs:
  - { npc: bounty-board, at: [137, 124] }
  - { npc: innkeeper, at: [142, 115] }
  - { npc: barkeep, at: [122, 132] }
  - { npc: grocer, at: [147, 126] }
  - { npc: armourer, at: [149, 126] }
  - { npc: apothecary, at: [147, 132] }
  - { npc: grocer, at: [147, 110] }
  - { npc: armourer, at: [150, 110] }
  - { npc: apothecary, at: [152, 112] }
  - { npc: armourer, at: [116, 141] }
  - { npc: flight-keeper, at: [141, 139] }
  - { npc: ferryman, at: [234, 239] }
  - { npc: guard, at: [132, 104] }
  - { npc: guard, at: [132, 151] }
  - { npc: guard, at: [110, 126] }
  - { npc: guard, at: [157, 126] }

spots:
  - { id: square, name: Fountain Square, kind: square, at: [135, 128], radius: 6 }
  - { id: north-square, name: North Square, kind: square, at: [131, 113], radius: 5 }
  - { id: south-square, name: South Square, kind: square, at: [134, 141], radius: 4 }
  - { id: inn, name: The Inn, kind: inn, at: [141, 119], radius: 4 }
  - { id: tavern, name: The Tavern, kind: tavern, at: [125, 129], radius: 4 }
  - { id: market, name: The Market, kind: market, at: [148, 128], radius: 4 }
  - { id: north-market, name: North Market, kind: market, at: [149, 113], radius: 3 }
  - { id: workshop, name: The Smithy, kind: workshop, at: [118, 140], radius: 3 }
  - { id: dummies, name: The Drill Ground, kind: dummies, at: [183, 102], radius: 7, levels: [1, 1], monsters: { training-dummy: 8 } }
  - { id: watch-dummies, name: The Watch Yard, kind: dummies, at: [148, 136], radius: 4, levels: [1, 1], monsters: { training-dummy: 3 } }
  - { id: campfire, name: The Wayside Camp, kind: campfire, at: [77, 151], radius: 4 }
  - { id: ruins, name: The Old Walls, kind: sight, at: [126, 84], radius: 4 }
  - { id: stones, name: The Stone Ring, kind: sight, at: [223, 79], radius: 4 }
  - { id: fishing, name: The Moat, kind: fishing, at: [150, 166], radius: 4 }
  - { id: west-bank, name: The West Bank, kind: fishing, at: [96, 140], radius: 4 }
  - { id: east-meadow, name: East Meadow, kind: hunting, at: [200, 150], radius: 8, levels: [1, 2], monsters: { dew-slime: 16 } }
  - { id: south-meadow, name: South Meadow, kind: hunting, at: [100, 190], radius: 8, levels: [2, 4], monsters: { field-boar: 14 } }
  - { id: west-meadow, name: West Meadow, kind: hunting, at: [72, 115], radius: 8, levels: [3, 5], monsters: { young-wolf: 12 } }
  - { id: spider-field, name: Spider Field, kind: hunting, at: [156, 62], radius: 8, levels: [4, 6], monsters: { hedge-spider: 13 } }
  - { id: river-bend, name: River Bend, kind: hunting, at: [212, 186], radius: 8, levels: [6, 8], monsters: { turnip-goblin: 14 } }
  - { id: north-field, name: North Field, kind: hunting, at: [110, 28], radius: 8, levels: [8, 10], monsters: { turnip-goblin: 14 } }
  - { id: bear-crags, name: Bear Crags, kind: hunting, at: [44, 198], radius: 8, levels: [9, 11], monsters: { honey-bear: 12 } }
  - { id: far-woods, name: The Far Woods, kind: hunting, at: [36, 80], radius: 8, levels: [10, 12], monsters: { footpad: 14 } }
