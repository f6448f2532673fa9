# Orchards and red woods around a lake, between Vesperhold and the Wispfen.
id: russet-vale
name: Russet Vale
kind: wild
territory: dusk
levels: [1, 12]
theme: autumn
size: [152, 152]
seed: 202
woods: 0.33
entry: [126, 28]
graveyards: [[136, 50], [48, 92]]
resources: { ore-1: 20, herb-1: 20, timber-1: 20 }

land:
  - { shape: blob, at: [74, 60], radius: 13, ground: water }
  - { shape: band, along: [[74, 64], [80, 90], [92, 118], [88, 151]], width: 4, ground: water }
  - { shape: box, from: [122, 66], to: [134, 76], fill: clear, ground: lush, cover: [oak, blossom], density: 0.25 }
  - { shape: box, from: [96, 84], to: [106, 90], ground: field, cover: [haystack], density: 0.05 }
  - { shape: blob, at: [45, 72], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[128, 26], [122, 46], [116, 70], [100, 79], [78, 84], [56, 90], [40, 112], [18, 134]]
walls:
  - { of: fence, along: [[135, 65], [121, 65], [121, 77]] }
props:
  - { kind: house, at: [110, 84] }

stops:
  - { id: dusk-capital, kind: portal, at: [128, 26] }
  - { id: wispfen, kind: portal, at: [18, 134] }

outposts:
  - { id: cider-cross, name: Cider Cross, at: [103, 68], vendor: outfitter, guard: guard }
  - { id: tinkers-halt, name: Tinkers' Halt, at: [28, 108], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [100, 71] }
  - { npc: bounty-board, at: [25, 111] }

spots:
  - { id: cider-mill, name: The Cider Mill, kind: sight, at: [120, 84], scene: windmill }
  - { id: nine-sisters, name: The Nine Sisters, kind: sight, at: [58, 78], scene: stones }
  - { id: owl-tower, name: Owl Tower, kind: sight, at: [44, 122], scene: tower }
  - { id: amber-mere, name: Amber Mere, kind: fishing, at: [86, 64], radius: 4 }
  - { id: leaf-brook, name: Leaf Brook, kind: fishing, at: [80, 94], radius: 4 }
  - { id: pickers-fire, name: Pickers' Fire, kind: campfire, at: [66, 96], radius: 4 }

  - { id: windfall-dell, name: Windfall Dell, kind: hunting, at: [108, 24], radius: 7, scene: thicket,
      levels: [1, 2], monsters: { cider-slime: 16 } }
  - { id: acorn-rise, name: Acorn Rise, kind: hunting, at: [124, 9], radius: 7, scene: pasture,
      levels: [1, 2], monsters: { acorn-boar: 10, cider-slime: 6 } }
  - { id: stubble-field, name: Stubble Field, kind: hunting, at: [92, 39], radius: 7, scene: pasture,
      levels: [2, 3], monsters: { acorn-boar: 14 } }
  - { id: foxglove-den, name: Foxglove Den, kind: hunting, at: [82, 14], radius: 7, scene: den,
      levels: [3, 4], monsters: { red-wolf: 12 } }
  - { id: spilt-vats, name: The Spilt Vats, kind: hunting, at: [138, 100], radius: 7, scene: mire,
      levels: [3, 5], monsters: { cider-slime: 8, acorn-boar: 6 } }
  - { id: silken-orchard, name: Silken Orchard, kind: hunting, at: [112, 108], radius: 7, scene: thicket,
      levels: [4, 6], monsters: { orchard-spider: 13 } }
  - { id: scrumpers-camp, name: Scrumpers' Camp, kind: hunting, at: [134, 128], radius: 7, scene: camp,
      levels: [5, 7], monsters: { scrumper-goblin: 14 } }
  - { id: red-run, name: Red Run, kind: hunting, at: [60, 28], radius: 7, scene: den,
      levels: [6, 8], monsters: { red-wolf: 14 } }
  - { id: gossamer-wood, name: Gossamer Wood, kind: hunting, at: [108, 134], radius: 7, scene: thicket,
      levels: [7, 9], monsters: { orchard-spider: 14 } }
  - { id: applejack-fort, name: Applejack Fort, kind: hunting, at: [42, 50], radius: 7, scene: camp,
      levels: [8, 10], monsters: { scrumper-goblin: 14 } }
  - { id: sleepers-hollow, name: Sleepers' Hollow, kind: hunting, at: [70, 120], radius: 7, scene: den,
      levels: [9, 11], monsters: { russet-bear: 12 } }
  - { id: poachers-camp, name: Poachers' Camp, kind: hunting, at: [18, 74], radius: 7, scene: camp,
      levels: [10, 12], monsters: { poacher: 14 } }
  - { id: roofless-lodge, name: The Roofless Lodge, kind: hunting, at: [18, 40], radius: 7, scene: ruins,
      levels: [11, 12], monsters: { poacher: 14 } }
  - { id: chestnut-cave, name: Chestnut Cave, kind: hunting, at: [34, 16], radius: 7, scene: den,
      levels: [11, 12], monsters: { russet-bear: 12 } }
