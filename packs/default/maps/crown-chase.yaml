# The castle owner's hunting ground. Its way in lies where MU Online's map 31 has it.
id: crown-chase
name: The Crown Chase
kind: castle
territory: neutral
levels: [80, 85]
theme: autumn
size: [128, 128]
seed: 31
woods: 0.3
entry: [64, 14]
graveyards: [[48, 22]]

land:
  - { shape: blob, at: [64, 78], radius: 9, ground: water }
roads:
  - [[61, 8], [64, 24], [60, 44], [44, 66], [48, 92], [66, 100], [84, 88], [84, 62], [60, 44]]

stops:
  - { id: castle, kind: portal, at: [61, 8] }

outposts:
  - { id: hunting-lodge, name: The Hunting Lodge, at: [78, 24], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [75, 27] }

spots:
  - { id: kings-stand, name: The King's Stand, kind: sight, at: [66, 60], scene: tower }
  - { id: tusk-hollow, name: Tusk Hollow, kind: hunting, at: [26, 40], radius: 8, scene: den,
      levels: [80, 82], monsters: { royal-boar: 22 } }
  - { id: acorn-ride, name: Acorn Ride, kind: hunting, at: [104, 44], radius: 8, scene: den,
      levels: [82, 84], monsters: { royal-boar: 22 } }
  - { id: poachers-rest, name: Poachers' Rest, kind: hunting, at: [20, 72], radius: 8, scene: camp,
      levels: [83, 85], monsters: { jewel-thief: 22 } }
  - { id: fences-cache, name: The Fence's Cache, kind: hunting, at: [108, 74], radius: 8, scene: camp,
      levels: [84, 85], monsters: { jewel-thief: 22 } }
  - { id: old-follies, name: The Old Follies, kind: hunting, at: [28, 106], radius: 8, scene: ruins,
      levels: [85, 85], monsters: { gilded-sentinel: 20 } }
  - { id: broken-pavilion, name: The Broken Pavilion, kind: hunting, at: [100, 108], radius: 8, scene: ruins,
      levels: [85, 85], monsters: { gilded-sentinel: 20 } }
