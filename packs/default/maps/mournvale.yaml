# A dead kingdom's burial valley, on both banks of a black river.
id: mournvale
name: Mournvale
kind: wild
territory: contested
levels: [74, 85]
theme: gloom
size: [176, 176]
seed: 909
woods: 0.3
entry: [16, 88]
graveyards: [[40, 98], [136, 78], [100, 98]]
resources: { ore-7: 20, herb-7: 20, timber-7: 20 }

land:
  - { shape: band, along: [[84, 0], [90, 30], [86, 60], [88, 88], [84, 120], [92, 150], [88, 175]], width: 5, ground: water }
  - { shape: blob, at: [86, 66], radius: 8, ground: water }
  - { shape: blob, at: [68, 98], radius: 8, ground: mud, fill: clear, cover: [gravestone], density: 0.15 }
  - { shape: blob, at: [66, 61], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[12, 88], [36, 88], [62, 86], [88, 88], [112, 88], [138, 90], [164, 86]]

stops:
  - { id: cinder-reach, kind: portal, at: [12, 88] }
  - { id: starfall-coast, kind: portal, at: [164, 86] }
  - { id: dawn-roost, kind: taxi, at: [54, 93], keeper: flight-keeper }
  - { id: dusk-roost, kind: taxi, at: [124, 95], keeper: flight-keeper }
  - { id: free-roost, kind: taxi, at: [100, 82], keeper: flight-keeper }
  - { id: weeping-catacombs, kind: portal, at: [73, 113], landmark: tomb }
  - { id: hollow-court, kind: portal, at: [133, 35], landmark: gatehouse }
  - { id: necropolis-of-kings, kind: portal, at: [150, 156], landmark: tomb }

outposts:
  - { id: candle-keep, name: Candle Keep, at: [50, 79], vendor: outfitter, guard: guard }
  - { id: vigil-camp, name: Vigil Camp, at: [116, 80], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [47, 82] }
  - { npc: bounty-board, at: [113, 83] }

spots:
  - { id: weeping-queen, name: The Weeping Queen, kind: sight, at: [72, 76] }
  - { id: silent-chapel, name: The Silent Chapel, kind: sight, at: [150, 98], scene: temple }
  - { id: widows-water, name: Widow's Water, kind: fishing, at: [93, 70], radius: 4 }
  - { id: sextons-fire, name: Sextons' Fire, kind: campfire, at: [24, 79], radius: 4 }
  - { id: pall-bridge, name: Pall Bridge, kind: patrol, at: [78, 88] }
  - { id: hearse-road, name: The Hearse Road, kind: patrol, at: [146, 89] }
  - { id: lych-gate, name: Lych Gate, kind: patrol, at: [28, 88] }

  - { id: seep, name: The Seep, kind: hunting, at: [18, 54], radius: 7, scene: mire,
      levels: [74, 75], monsters: { grave-slime: 16 } }
  - { id: gloom-hollow, name: Gloom Hollow, kind: hunting, at: [18, 118], radius: 7, scene: den,
      levels: [74, 76], monsters: { gloom-wolf: 16 } }
  - { id: paupers-field, name: Paupers' Field, kind: hunting, at: [44, 48], radius: 7, scene: graves,
      levels: [75, 77], monsters: { restless-dead: 16 } }
  - { id: widows-walk, name: Widows' Walk, kind: hunting, at: [46, 122], radius: 7, scene: thicket,
      levels: [76, 78], monsters: { widow-spider: 16 } }
  - { id: black-kennels, name: The Black Kennels, kind: hunting, at: [20, 22], radius: 7, scene: den,
      levels: [77, 79], monsters: { gloom-wolf: 16 } }
  - { id: archers-rest, name: Archers' Rest, kind: hunting, at: [66, 42], radius: 7, scene: graves,
      levels: [78, 80], monsters: { restless-dead: 11, bone-archer: 5 } }
  - { id: veil, name: The Veil, kind: hunting, at: [24, 152], radius: 7, scene: thicket,
      levels: [79, 81], monsters: { widow-spider: 16 } }
  - { id: wake, name: The Wake, kind: hunting, at: [66, 140], radius: 7, scene: ruins,
      levels: [80, 82], monsters: { mourner: 16 } }
  - { id: gravediggers-camp, name: Gravediggers' Camp, kind: hunting, at: [54, 18], radius: 7, scene: camp,
      levels: [81, 83], monsters: { crypt-ogre: 14 } }
  - { id: plague-pit, name: The Plague Pit, kind: hunting, at: [108, 122], radius: 7, scene: mire,
      levels: [82, 84], monsters: { grave-slime: 16 } }
  - { id: knights-row, name: Knights' Row, kind: hunting, at: [114, 46], radius: 7, scene: graves,
      levels: [83, 85], monsters: { restless-dead: 11, bone-archer: 5 } }
  - { id: empty-court, name: The Empty Court, kind: hunting, at: [152, 52], radius: 7, scene: ruins,
      levels: [83, 85], monsters: { mourner: 16 } }
  - { id: ossuary-camp, name: Ossuary Camp, kind: hunting, at: [153, 124], radius: 7, scene: camp,
      levels: [84, 85], monsters: { crypt-ogre: 14 } }
  - { id: royal-tombs, name: The Royal Tombs, kind: hunting, at: [114, 18], radius: 7, scene: graves,
      levels: [84, 85], monsters: { restless-dead: 11, bone-archer: 5 } }
  - { id: shroud-wood, name: Shroud Wood, kind: hunting, at: [120, 154], radius: 7, scene: thicket,
      levels: [84, 85], monsters: { widow-spider: 16 } }
  - { id: last-procession, name: The Last Procession, kind: hunting, at: [150, 22], radius: 7, scene: ruins,
      levels: [85, 85], monsters: { mourner: 16 } }
