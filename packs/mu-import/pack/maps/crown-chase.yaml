# MU map 31, the castle owner's hunting ground
id: crown-chase
name: Land of Trials
kind: castle
territory: neutral
levels: [80, 85]
theme: autumn
tiles: crown-chase.tmj
entry: [62, 13]
graveyards: [[66, 17]]

stops:
  # MU's warp to the Valley of Loren
  - { id: castle, kind: portal, at: [61, 8] }

npcs:
  - { npc: outfitter, at: [55, 13] }
  - { npc: bounty-board, at: [66, 12] }

spots:
  - { id: hunting-lodge, name: The Landing, kind: campfire, at: [61, 17], radius: 3 }
  - { id: kings-stand, name: The Overlook, kind: sight, at: [37, 36], radius: 3 }
  - { id: tusk-hollow, name: Tusk Hollow, kind: hunting, at: [51, 68], radius: 8, levels: [80, 82], monsters: { royal-boar: 20 } }
  - { id: acorn-ride, name: Acorn Ride, kind: hunting, at: [152, 74], radius: 8, levels: [82, 84], monsters: { royal-boar: 22 } }
  - { id: poachers-rest, name: Poachers' Rest, kind: hunting, at: [76, 149], radius: 8, levels: [83, 85], monsters: { jewel-thief: 22 } }
  - { id: fences-cache, name: The Fence's Cache, kind: hunting, at: [205, 18], radius: 8, levels: [84, 85], monsters: { jewel-thief: 22 } }
  - { id: old-follies, name: The Old Follies, kind: hunting, at: [188, 162], radius: 8, levels: [85, 85], monsters: { gilded-sentinel: 20 } }
  - { id: broken-pavilion, name: The Broken Pavilion, kind: hunting, at: [135, 213], radius: 8, levels: [85, 85], monsters: { gilded-sentinel: 20 } }
