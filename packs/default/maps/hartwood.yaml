# Deep forest with one road through it, and outlaws on either side.
id: hartwood
name: Hartwood
kind: wild
territory: dawn
levels: [12, 25]
theme: forest
size: [160, 160]
seed: 303
woods: 0.5
entry: [16, 78]
graveyards: [[36, 92], [124, 94]]
resources: { ore-2: 20, herb-2: 20, timber-2: 20 }

land:
  - { shape: band, along: [[70, 0], [76, 30], [92, 56], [94, 90], [82, 124], [88, 159]], width: 4, ground: water }
  - { shape: blob, at: [90, 52], radius: 8, ground: water }
  - { shape: band, along: [[40, 4], [42, 30]], width: 6, fill: solid }
  - { shape: band, along: [[122, 155], [124, 132]], width: 6, fill: solid }
  - { shape: blob, at: [72, 94], radius: 9, fill: clear, cover: [mushroom, flowers, flowers], density: 0.12 }
  - { shape: blob, at: [72, 111], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[12, 78], [34, 82], [60, 76], [82, 80], [104, 80], [126, 84], [148, 76]]

stops:
  - { id: larkmead, kind: portal, at: [12, 78] }
  - { id: quarrel-heights, kind: portal, at: [148, 76] }
  - { id: roost, kind: taxi, at: [72, 70], keeper: flight-keeper }

outposts:
  - { id: antler-lodge, name: Antler Lodge, at: [57, 67], vendor: outfitter, guard: guard }
  - { id: wardens-post, name: Wardens' Post, at: [134, 73], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [54, 70] }
  - { npc: bounty-board, at: [131, 76] }

spots:
  - { id: fairy-ring, name: The Fairy Ring, kind: sight, at: [72, 94], scene: stones }
  - { id: harts-chapel, name: The Hart's Chapel, kind: sight, at: [106, 68], scene: temple }
  - { id: firewatch, name: The Firewatch, kind: sight, at: [26, 68], scene: tower }
  - { id: stag-pool, name: Stag Pool, kind: fishing, at: [86, 60], radius: 4 }
  - { id: alder-bank, name: Alder Bank, kind: fishing, at: [97, 90], radius: 4 }
  - { id: charcoal-burners-fire, name: Charcoal Burners' Fire, kind: campfire, at: [112, 92], radius: 4 }

  - { id: rootling-glade, name: Rootling Glade, kind: hunting, at: [16, 106], radius: 7, scene: thicket,
      levels: [12, 13], monsters: { bristleback: 14 } }
  - { id: grey-hollow, name: Grey Hollow, kind: hunting, at: [16, 44], radius: 7, scene: den,
      levels: [12, 14], monsters: { timber-wolf: 14 } }
  - { id: truffle-ground, name: Truffle Ground, kind: hunting, at: [20, 20], radius: 7, scene: pasture,
      levels: [13, 15], monsters: { bristleback: 14 } }
  - { id: veiled-pines, name: The Veiled Pines, kind: hunting, at: [50, 108], radius: 7, scene: thicket,
      levels: [14, 16], monsters: { canopy-spider: 14 } }
  - { id: toadstool-town, name: Toadstool Town, kind: hunting, at: [56, 38], radius: 7, scene: camp,
      levels: [15, 17], monsters: { moss-goblin: 14 } }
  - { id: moon-howl, name: Moon Howl, kind: hunting, at: [24, 136], radius: 7, scene: den,
      levels: [16, 18], monsters: { timber-wolf: 14 } }
  - { id: mossbeard-camp, name: Mossbeard Camp, kind: hunting, at: [58, 14], radius: 7, scene: camp,
      levels: [17, 19], monsters: { moss-goblin: 14 } }
  - { id: weavers-deep, name: Weavers' Deep, kind: hunting, at: [60, 138], radius: 7, scene: thicket,
      levels: [18, 20], monsters: { canopy-spider: 14 } }
  - { id: clawed-oaks, name: Clawed Oaks, kind: hunting, at: [108, 116], radius: 7, scene: den,
      levels: [19, 21], monsters: { black-bear: 12 } }
  - { id: greenhood-lookout, name: Greenhood Lookout, kind: hunting, at: [112, 40], radius: 7, scene: camp,
      levels: [20, 22], monsters: { greenhood-outlaw: 10, greenhood-archer: 4 } }
  - { id: old-bruins-cave, name: Old Bruin's Cave, kind: hunting, at: [104, 142], radius: 7, scene: den,
      levels: [21, 23], monsters: { black-bear: 12 } }
  - { id: broken-abbey, name: The Broken Abbey, kind: hunting, at: [140, 40], radius: 7, scene: ruins,
      levels: [22, 24], monsters: { greenhood-outlaw: 10, greenhood-archer: 4 } }
  - { id: greenhood-hideout, name: Greenhood Hideout, kind: hunting, at: [110, 16], radius: 7, scene: camp,
      levels: [23, 25], monsters: { greenhood-outlaw: 9, greenhood-archer: 5 } }
  - { id: black-web, name: The Black Web, kind: hunting, at: [142, 118], radius: 7, scene: thicket,
      levels: [24, 25], monsters: { canopy-spider: 14 } }
