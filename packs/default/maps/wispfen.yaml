# A causeway across pools and reed beds.
id: wispfen
name: Wispfen
kind: wild
territory: dusk
levels: [12, 25]
theme: marsh
size: [160, 160]
seed: 404
woods: 0.3
entry: [82, 16]
graveyards: [[68, 34], [94, 122]]
resources: { ore-2: 20, herb-2: 20, timber-2: 20 }

land:
  - { shape: blob, at: [82, 58], radius: 15, ground: shallows }
  - { shape: blob, at: [82, 58], radius: 10, ground: water }
  - { shape: blob, at: [62, 104], radius: 11, ground: shallows }
  - { shape: blob, at: [62, 104], radius: 7, ground: water }
  - { shape: band, along: [[159, 60], [134, 66], [112, 56], [88, 58]], width: 4, ground: shallows }
  - { shape: band, along: [[0, 92], [26, 98], [56, 104]], width: 4, ground: shallows }
  - { shape: blob, at: [30, 32], radius: 5, ground: water }
  - { shape: blob, at: [130, 122], radius: 5, ground: water }
  - { shape: blob, at: [34, 126], radius: 4, ground: water }
  - { shape: blob, at: [130, 30], radius: 4, ground: water }
  - { shape: blob, at: [108, 72], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[82, 12], [80, 34], [82, 58], [80, 82], [82, 104], [80, 126], [78, 148]]

stops:
  - { id: russet-vale, kind: portal, at: [82, 12] }
  - { id: quarrel-heights, kind: portal, at: [78, 148] }
  - { id: roost, kind: taxi, at: [87, 94], keeper: flight-keeper }

outposts:
  - { id: stiltwick, name: Stiltwick, at: [94, 85], vendor: outfitter, guard: guard }
  - { id: lantern-post, name: Lantern Post, at: [66, 136], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [91, 88] }
  - { npc: bounty-board, at: [63, 139] }

spots:
  - { id: sunken-chapel, name: The Sunken Chapel, kind: sight, at: [68, 80], scene: temple }
  - { id: leaning-tower, name: The Leaning Tower, kind: sight, at: [93, 32], scene: tower }
  - { id: wisp-stones, name: The Wisp Stones, kind: sight, at: [94, 106], scene: stones }
  - { id: blackmere, name: Blackmere, kind: fishing, at: [92, 60], radius: 4 }
  - { id: eel-hole, name: Eel Hole, kind: fishing, at: [69, 104], radius: 4 }
  - { id: peat-cutters-fire, name: Peat Cutters' Fire, kind: campfire, at: [90, 140], radius: 4 }

  - { id: clacking-flats, name: Clacking Flats, kind: hunting, at: [52, 16], radius: 7, scene: mire,
      levels: [12, 13], monsters: { mud-crab: 14 } }
  - { id: green-scum, name: The Green Scum, kind: hunting, at: [114, 16], radius: 7, scene: mire,
      levels: [12, 14], monsters: { bog-slime: 14 } }
  - { id: shell-bank, name: Shell Bank, kind: hunting, at: [46, 48], radius: 7, scene: mire,
      levels: [13, 15], monsters: { mud-crab: 14 } }
  - { id: whispering-reeds, name: Whispering Reeds, kind: hunting, at: [116, 42], radius: 7, scene: thicket,
      levels: [14, 16], monsters: { reed-spider: 14 } }
  - { id: eel-catchers-camp, name: Eel Catchers' Camp, kind: hunting, at: [16, 18], radius: 7, scene: camp,
      levels: [15, 17], monsters: { eel-goblin: 14 } }
  - { id: bubbling-sump, name: Bubbling Sump, kind: hunting, at: [144, 42], radius: 7, scene: mire,
      levels: [16, 18], monsters: { bog-slime: 14 } }
  - { id: mudwall-village, name: Mudwall Village, kind: hunting, at: [18, 60], radius: 7, scene: camp,
      levels: [17, 19], monsters: { eel-goblin: 14 } }
  - { id: shroud-willows, name: Shroud Willows, kind: hunting, at: [42, 78], radius: 7, scene: thicket,
      levels: [18, 20], monsters: { reed-spider: 14 } }
  - { id: drowned-acre, name: The Drowned Acre, kind: hunting, at: [126, 84], radius: 7, scene: graves,
      levels: [19, 21], monsters: { drowned-man: 14 } }
  - { id: false-lights, name: False Lights, kind: hunting, at: [144, 102], radius: 7, scene: mire,
      levels: [20, 22], monsters: { fen-wisp: 12 } }
  - { id: lost-hamlet, name: The Lost Hamlet, kind: hunting, at: [116, 114], radius: 7, scene: ruins,
      levels: [21, 23], monsters: { drowned-man: 10, fen-wisp: 4 } }
  - { id: peat-wallow, name: Peat Wallow, kind: hunting, at: [16, 116], radius: 7, scene: den,
      levels: [22, 24], monsters: { peat-ogre: 12 } }
  - { id: stewpot-camp, name: Stewpot Camp, kind: hunting, at: [34, 144], radius: 7, scene: camp,
      levels: [23, 25], monsters: { peat-ogre: 12 } }
  - { id: bell-mire, name: The Bell Mire, kind: hunting, at: [126, 142], radius: 7, scene: graves,
      levels: [24, 25], monsters: { drowned-man: 9, fen-wisp: 5 } }
