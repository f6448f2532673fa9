# What `muster pack import-mu` makes of each terrain file. src/content/mu-import/plan.ts explains the fields.
# The folder `pack` holds the files that the new pack starts from.

- number: 0
  id: free-city
  coats:
    - { on: [open], cover: [flowers], density: 0.015 }
    - { on: [obstacle], cover: [oak, oak, pine, bush, rock], density: 0.5 }
    - { on: [barrier, chasm], ground: lush, cover: [pine, oak, bush, bush, rock] }
    # The roads to the valley, the pier, the dungeon and the fields
    - { on: [open], ground: road, within: { shape: band, along: [[172, 127], [192, 114], [201, 85], [208, 50], [214, 24], [226, 13], [239, 14]], width: 3 } }
    - { on: [open], ground: road, within: { shape: band, along: [[133, 166], [138, 180], [165, 198], [188, 222], [212, 237], [225, 240]], width: 3 } }
    - { on: [open], ground: road, within: { shape: band, along: [[133, 166], [130, 184], [123, 205], [122, 230]], width: 3 } }
    - { on: [open], ground: road, within: { shape: band, along: [[97, 127], [88, 133], [80, 142], [78, 148]], width: 3 } }
    - { on: [open], ground: road, within: { shape: band, along: [[134, 90], [138, 70], [138, 48]], width: 3 } }
    - { on: [open], ground: sand, within: { shape: blob, at: [183, 102], radius: 6 } }
    # The ruins, the graves and the crags
    - { on: [obstacle, barrier], cover: [low-wall], density: 1, within: { shape: box, from: [94, 50], to: [133, 88] } }
    - { on: [obstacle, barrier], cover: [gravestone, gravestone, dead-tree], within: { shape: box, from: [127, 206], to: [151, 237] } }
    - { on: [obstacle, barrier], ground: rock, cover: [crag, crag, rock], density: 0.6, within: { shape: box, from: [13, 190], to: [68, 240] } }
    - { on: [barrier], ground: rock, cover: [crag, crag, rock], density: 0.6, within: { shape: box, from: [111, 222], to: [133, 243] } }
    # The moat, the river and the sea
    - { on: [barrier], ground: water, within: { shape: box, from: [95, 89], to: [176, 167] } }
    - { on: [barrier], ground: water, within: { shape: box, from: [165, 160], to: [235, 255] } }
    - { on: [barrier], ground: water, within: { shape: box, from: [235, 205], to: [255, 255] } }
    - { on: [open], ground: planks, within: { shape: box, from: [225, 238], to: [240, 241] } }
    # The bridges, the town's wall and what stands inside it
    - { on: [open], ground: cobble, within: { shape: box, from: [131, 89], to: [136, 166] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [96, 125], to: [172, 130] } }
    - { on: [obstacle, barrier], ground: cobble, cover: [low-wall], density: 1, within: { shape: box, from: [131, 89], to: [136, 172] } }
    - { on: [obstacle, barrier], ground: cobble, cover: [low-wall], density: 1, within: { shape: box, from: [96, 125], to: [172, 130] } }
    - { on: [barrier], ground: cobble, cover: [wall], density: 1, within: { shape: box, from: [111, 105], to: [156, 150] } }
    - { on: [barrier], ground: lush, cover: [bush, bush, bush, blossom], density: 0.3, within: { shape: box, from: [112, 106], to: [155, 149] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [111, 105], to: [156, 150] } }
    - { on: [obstacle], ground: cobble, cover: [stall, stall, barrel, crate], density: 1, within: { shape: box, from: [111, 105], to: [156, 150] } }
    - { on: [obstacle], ground: lush, cover: [bush], density: 1, within: { shape: box, from: [134, 120], to: [143, 135] } }
    # The tavern
    - { on: [obstacle, barrier], ground: planks, cover: [low-wall], density: 1, within: { shape: box, from: [120, 117], to: [130, 139] } }
    - { on: [open], ground: planks, within: { shape: box, from: [121, 121], to: [129, 134] } }
    - { on: [obstacle, barrier], ground: planks, cover: [table, barrel], density: 1, within: { shape: box, from: [121, 121], to: [128, 133] } }
  buildings:
    - { kind: inn, at: [138, 108] }
    - { kind: house, at: [113, 107] }
    - { kind: house, at: [114, 111], turned: true }
    - { kind: house, at: [147, 106] }
    - { kind: workshop, at: [114, 143] }
    - { kind: house, at: [119, 145] }
    - { kind: house, at: [120, 135] }
    - { kind: house, at: [124, 135] }
    - { kind: house, at: [138, 145] }
    - { kind: house, at: [149, 145] }
    - { kind: fountain, at: [140, 127] }
    - { kind: statue, at: [135, 121] }
    - { kind: statue, at: [135, 132] }
    - { kind: roost, at: [142, 139] }
    - { kind: lamp, at: [135, 123] }
    - { kind: lamp, at: [136, 134] }
    - { kind: lamp, at: [129, 125] }
    - { kind: lamp, at: [129, 130] }
    - { kind: lamp, at: [145, 125] }
    - { kind: lamp, at: [145, 130] }
    - { kind: lamp, at: [140, 115] }
    - { kind: lamp, at: [121, 115] }
    - { kind: lamp, at: [130, 139] }
    - { kind: anvil, at: [115, 142] }
    - { kind: campfire, at: [79, 152] }

- number: 30
  id: castle
  alsoFits: [siege.yaml]
  battleFile: EncTerrain312.att
  opens:
    - { shape: box, from: [93, 226], to: [95, 228] }
    - { shape: box, from: [93, 181], to: [95, 183] }
    - { shape: box, from: [81, 129], to: [83, 131] }
    - { shape: box, from: [106, 129], to: [108, 131] }
  coats:
    - { on: [open], cover: [flowers], density: 0.01 }
    - { on: [obstacle], cover: [crag, pine, rock, rock, bush], density: 0.6 }
    - { on: [barrier], ground: rock, cover: [crag, pine, rock, rock] }
    - { on: [chasm], ground: water }
    - { on: [open], ground: dirt, within: { shape: blob, at: [92, 30], radius: 14 } }
    - { on: [open], ground: road, within: { shape: band, along: [[29, 40], [55, 37], [93, 36], [130, 38], [158, 30]], width: 3 } }
    - { on: [open], ground: road, within: { shape: band, along: [[93, 36], [93, 112]], width: 4 } }
    - { on: [open], ground: road, within: { shape: band, along: [[93, 88], [75, 98], [67, 112]], width: 3 } }
    - { on: [open], ground: road, within: { shape: band, along: [[93, 88], [112, 99], [119, 112]], width: 3 } }
    # The river and its bridge
    - { on: [barrier], ground: water, within: { shape: band, along: [[20, 72], [45, 67], [62, 64], [80, 71], [93, 76], [108, 70], [126, 66], [142, 60], [160, 66], [175, 70]], width: 16 } }
    - { on: [barrier], ground: water, within: { shape: box, from: [78, 62], to: [108, 88] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [89, 63], to: [97, 86] } }
    - { on: [barrier], ground: cobble, cover: [low-wall], density: 1, within: { shape: box, from: [88, 63], to: [98, 86] } }
    # The castle stands in the lake, which the terrain leaves to the imagination.
    - { on: [barrier], ground: rock, cover: [rock, rock, bush], density: 0.1, within: { shape: box, from: [40, 113], to: [210, 255] } }
    - { on: [open], ground: dirt, within: { shape: box, from: [52, 144], to: [131, 203] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [52, 113], to: [131, 122] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [52, 156], to: [131, 168] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [90, 113], to: [97, 203] } }
    - { on: [open], ground: cobble, within: { shape: box, from: [78, 200], to: [110, 245] } }
    - { on: [obstacle], ground: cobble, cover: [pillar, brazier, banner, pillar], within: { shape: box, from: [52, 113], to: [131, 245] } }
    - { on: [barrier], ground: cobble, cover: [low-wall], density: 0, within: { shape: box, from: [62, 134], to: [131, 140] } }
    - { on: [barrier], ground: cobble, cover: [low-wall], density: 0, within: { shape: box, from: [68, 173], to: [118, 179] } }
    # The three walls
    - { on: [obstacle, barrier], ground: cobble, cover: [wall], density: 1, within: { shape: box, from: [48, 113], to: [135, 115] } }
    - { on: [obstacle, barrier], ground: cobble, cover: [wall], density: 1, within: { shape: box, from: [63, 160], to: [126, 162] } }
    - { on: [obstacle, barrier], ground: cobble, cover: [wall], density: 1, within: { shape: box, from: [76, 203], to: [112, 205] } }
    # The throne room
    - { on: [open], ground: cobble, within: { shape: box, from: [158, 188], to: [192, 220] } }
    - { on: [obstacle, barrier, chasm], ground: cobble, cover: [wall], density: 0, within: { shape: box, from: [158, 188], to: [192, 220] } }
  buildings:
    - { kind: statue, at: [172, 216] }
    - { kind: statue, at: [178, 216] }

- number: 31
  id: crown-chase
  coats:
    - { on: [open], cover: [flowers, flowers, bones], density: 0.015 }
    - { on: [obstacle], cover: [oak, rock, menhir, crag], density: 0.6 }
    - { on: [barrier], ground: lush, cover: [oak, pine, bush, bush, rock, crag], density: 0.12 }
    - { on: [chasm], ground: water }
    - { on: [open], ground: road, within: { shape: band, along: [[61, 8], [60, 20], [59, 40]], width: 3 } }
