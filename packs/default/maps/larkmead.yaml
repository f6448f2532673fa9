# Farmland below Highmorn. The road crosses the river Lark on its way to the Hartwood.
id: larkmead
name: Larkmead
kind: wild
territory: dawn
levels: [1, 12]
theme: meadow
size: [152, 152]
seed: 101
woods: 0.22
entry: [24, 30]
graveyards: [[16, 50], [106, 96]]
resources: { ore-1: 20, herb-1: 20, timber-1: 20 }

land:
  - { shape: band, along: [[100, 0], [92, 30], [84, 62], [64, 92], [44, 122], [40, 151]], width: 5, ground: water }
  - { shape: blob, at: [50, 114], radius: 8, ground: water }
  - { shape: box, from: [50, 44], to: [60, 50], ground: field, cover: [haystack], density: 0.04 }
  - { shape: box, from: [26, 62], to: [37, 70], ground: field, cover: [haystack], density: 0.04 }
  - { shape: blob, at: [100, 64], radius: 8, fill: clear, cover: [blossom, flowers, flowers], density: 0.2 }
  - { shape: blob, at: [108, 78], radius: 5, ground: rock, fill: solid, cover: [crag] }
roads:
  - [[22, 28], [30, 44], [46, 63], [66, 70], [92, 78], [114, 100], [122, 120], [134, 136]]
walls:
  - { of: fence, along: [[61, 43], [49, 43], [49, 51]] }
  - { of: fence, along: [[38, 61], [25, 61], [25, 71]] }
props:
  - { kind: house, at: [20, 63], turned: true }

stops:
  - { id: dawn-capital, kind: portal, at: [22, 28] }
  - { id: hartwood, kind: portal, at: [134, 136] }

outposts:
  - { id: barleycross, name: Barleycross, at: [57, 62], vendor: outfitter, guard: guard }
  - { id: hedgers-rest, name: Hedgers' Rest, at: [128, 106], vendor: outfitter, guard: guard }

npcs:
  - { npc: bounty-board, at: [54, 65] }
  - { npc: bounty-board, at: [125, 109] }

spots:
  - { id: larkmead-mill, name: Larkmead Mill, kind: sight, at: [40, 74], scene: windmill }
  - { id: wishing-well, name: The Wishing Well, kind: sight, at: [98, 68], scene: well }
  - { id: sower, name: The Sower, kind: sight, at: [112, 122] }
  - { id: lark-bridge, name: Lark Bridge, kind: fishing, at: [72, 80], radius: 4 }
  - { id: otter-pool, name: Otter Pool, kind: fishing, at: [54, 105], radius: 4 }
  - { id: shepherds-fire, name: Shepherds' Fire, kind: campfire, at: [100, 102], radius: 4 }

  - { id: dewy-hollow, name: Dewy Hollow, kind: hunting, at: [42, 26], radius: 7, scene: thicket,
      levels: [1, 2], monsters: { dew-slime: 16 } }
  - { id: rooted-field, name: Rooted Field, kind: hunting, at: [27, 10], radius: 7, scene: pasture,
      levels: [1, 2], monsters: { field-boar: 10, dew-slime: 6 } }
  - { id: clover-patch, name: Clover Patch, kind: hunting, at: [62, 36], radius: 7, scene: pasture,
      levels: [2, 3], monsters: { field-boar: 14 } }
  - { id: cubs-den, name: Cubs' Den, kind: hunting, at: [66, 14], radius: 7, scene: den,
      levels: [3, 4], monsters: { young-wolf: 12 } }
  - { id: soggy-acre, name: The Soggy Acre, kind: hunting, at: [16, 84], radius: 7, scene: mire,
      levels: [3, 5], monsters: { dew-slime: 8, field-boar: 6 } }
  - { id: cobweb-hedge, name: Cobweb Hedge, kind: hunting, at: [34, 98], radius: 7, scene: thicket,
      levels: [4, 6], monsters: { hedge-spider: 13 } }
  - { id: stolen-harvest, name: Stolen Harvest, kind: hunting, at: [16, 116], radius: 7, scene: camp,
      levels: [5, 7], monsters: { turnip-goblin: 14 } }
  - { id: howling-knoll, name: Howling Knoll, kind: hunting, at: [112, 44], radius: 7, scene: den,
      levels: [6, 8], monsters: { young-wolf: 14 } }
  - { id: spinners-copse, name: Spinners' Copse, kind: hunting, at: [114, 18], radius: 7, scene: thicket,
      levels: [7, 9], monsters: { hedge-spider: 14 } }
  - { id: turnip-fort, name: Turnip Fort, kind: hunting, at: [80, 106], radius: 7, scene: camp,
      levels: [8, 10], monsters: { turnip-goblin: 14 } }
  - { id: old-hives, name: The Old Hives, kind: hunting, at: [134, 68], radius: 7, scene: den,
      levels: [9, 11], monsters: { honey-bear: 12 } }
  - { id: footpads-camp, name: Footpads' Camp, kind: hunting, at: [68, 132], radius: 7, scene: camp,
      levels: [10, 12], monsters: { footpad: 14 } }
  - { id: burnt-grange, name: Burnt Grange, kind: hunting, at: [92, 136], radius: 7, scene: ruins,
      levels: [11, 12], monsters: { footpad: 14 } }
  - { id: bramble-cave, name: Bramble Cave, kind: hunting, at: [136, 36], radius: 7, scene: den,
      levels: [11, 12], monsters: { honey-bear: 12 } }
