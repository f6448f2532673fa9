# A walled town of straight streets, with a river and mill fields outside its east gate.
id: dawn-capital
name: Highmorn
kind: capital
territory: dawn
theme: meadow
size: [112, 104]
seed: 11
border: 3
woods: 0.15
entry: [48, 53]
graveyards: [[16, 18]]

land:
  - { shape: band, along: [[92, 0], [95, 22], [92, 50], [94, 78], [90, 103]], width: 6, ground: water }
  - { shape: box, from: [100, 20], to: [106, 32], ground: field, cover: [haystack], density: 0.05 }
  - { shape: box, from: [100, 58], to: [106, 70], ground: field, cover: [haystack], density: 0.05 }
  - { shape: blob, at: [19, 85], radius: 4, ground: water }

streets:
  - { along: [[11, 50], [85, 50]], width: 4 }
  - { along: [[46, 24], [46, 92]], width: 4 }
  - { along: [[11, 28], [78, 28]] }
  - { along: [[11, 74], [85, 74]] }
  - { along: [[26, 12], [26, 92], [67, 92], [67, 12]] }
  - { along: [[11, 39], [26, 39]], width: 2 }
  - { along: [[67, 39], [79, 39]], width: 2 }
  - { along: [[26, 84], [46, 84]], width: 2 }
roads:
  - [[85, 50], [94, 50], [103, 50]]
walls:
  - { along: [[7, 7], [83, 7], [83, 97], [7, 97], [7, 7]], towers: true }
quarters:
  - { from: [9, 9], to: [81, 95] }
props:
  - { kind: house, at: [39, 40] }
  - { kind: house, at: [36, 44], turned: true }
  - { kind: house, at: [48, 40] }

stops:
  - { id: larkmead, kind: portal, at: [46, 66] }
  - { id: free-city, kind: portal, at: [67, 50] }
  - { id: roost, kind: taxi, at: [31, 55], keeper: flight-keeper }

npcs:
  - { npc: bounty-board, at: [43, 54] }
  - { npc: grocer, at: [50, 45] }
  - { npc: guard, at: [81, 48] }
  - { npc: guard, at: [81, 51] }
  - { npc: guard, at: [44, 62] }

spots:
  - { id: square, name: Sunrise Square, kind: square, at: [48, 52], radius: 7 }
  - { id: masons-square, name: Masons' Square, kind: square, at: [69, 76], radius: 6 }
  - { id: well-square, name: Oath Square, kind: square, at: [28, 30], radius: 6 }
  - { id: inn, name: The Early Bird, kind: inn, at: [58, 41], npcs: [innkeeper] }
  - { id: west-inn, name: The Plough and Pillow, kind: inn, at: [17, 69], npcs: [innkeeper] }
  - { id: tavern, name: The Red Rooster, kind: tavern, at: [37, 68], npcs: [barkeep] }
  - { id: east-tavern, name: The Level and Line, kind: tavern, at: [75, 22], npcs: [barkeep] }
  - { id: market, name: Morning Market, kind: market, at: [59, 58], npcs: [grocer, armourer, apothecary] }
  - { id: west-market, name: Barley Market, kind: market, at: [18, 56], npcs: [grocer, armourer, apothecary] }
  - { id: workshop, name: Hammer Row, kind: workshop, at: [75, 61], radius: 4, npcs: [armourer] }
  - { id: north-workshop, name: Menders' Yard, kind: workshop, at: [59, 22], radius: 4, npcs: [apothecary] }
  - { id: dummies, name: The Drill Yard, kind: dummies, at: [56, 85], radius: 6, levels: [1, 1], monsters: { training-dummy: 8 } }
  - { id: butts, name: The Butts, kind: dummies, at: [75, 89], radius: 6, levels: [1, 1], monsters: { training-dummy: 8 } }
  - { id: hall, name: The Hall of Oaths, kind: sight, at: [46, 21], scene: hall, npcs: [guard, guard] }
  - { id: garden, name: Lark Garden, kind: sight, at: [32, 41], radius: 4, scene: garden }
  - { id: mill, name: The Town Mill, kind: sight, at: [103, 42], radius: 4, scene: windmill }
  - { id: campfire, name: Drovers' Fire, kind: campfire, at: [102, 80], radius: 4 }
  - { id: reapers-fire, name: Reapers' Fire, kind: campfire, at: [101, 12], radius: 4 }
  - { id: fishing, name: Millrace Bank, kind: fishing, at: [89, 62], radius: 4 }
  - { id: pond, name: The Duck Pond, kind: fishing, at: [22, 82], radius: 3 }
