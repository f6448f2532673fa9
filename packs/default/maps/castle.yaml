# The siege valley. Gateways, wards and the throne room lie where MU Online's map 30 has them.
id: castle
name: Crownhold Valley
kind: castle
territory: contested
theme: highland
size: [256, 256]
seed: 30
border: 5
woods: 0.12
entry: [32, 40]
graveyards: [[22, 62], [182, 58]]
# The throne room is reached by the portal in siege.yaml.
enclosures: [[176, 212]]

land:
  # The lake, then the rock that the castle stands on
  - { shape: box, from: [0, 118], to: [255, 255], ground: water }
  - { shape: band, along: [[0, 116], [20, 113], [40, 120]], width: 16, ground: water }
  - { shape: band, along: [[144, 122], [170, 114], [205, 96], [232, 60], [255, 44]], width: 22, ground: water }
  - { shape: box, from: [204, 92], to: [255, 118], ground: water }
  - { shape: box, from: [228, 56], to: [255, 92], ground: water }
  - { shape: box, from: [170, 110], to: [230, 118], ground: water }
  - { shape: blob, at: [232, 92], radius: 18, ground: water }
  - { shape: box, from: [52, 114], to: [132, 163], ground: grass, fill: clear }
  - { shape: box, from: [67, 163], to: [121, 206], ground: dirt, fill: clear }
  - { shape: box, from: [79, 206], to: [109, 247], ground: cobble, fill: clear }
  - { shape: blob, at: [175, 203], radius: 30, ground: rock }
  - { shape: box, from: [156, 184], to: [194, 222], ground: cobble, fill: clear }
  # The attackers' camp, the field before the walls, and the defenders' muster
  - { shape: box, from: [28, 11], to: [144, 48], fill: clear }
  - { shape: box, from: [54, 49], to: [142, 113], fill: clear }
  - { shape: blob, at: [92, 30], radius: 15, ground: dirt }
  - { shape: box, from: [74, 144], to: [115, 154], ground: dirt }

# Nobody flies over the walls.
noFly:
  - { shape: box, from: [52, 114], to: [131, 162] }
  - { shape: box, from: [67, 162], to: [120, 205] }
  - { shape: box, from: [79, 205], to: [108, 246] }
  - { shape: box, from: [157, 185], to: [193, 221] }

roads:
  - [[29, 40], [55, 37], [93, 36], [130, 40], [146, 62], [164, 73]]
  - [[93, 36], [93, 70], [93, 106]]
  - [[93, 76], [74, 92], [67, 106]]
  - [[93, 76], [112, 92], [119, 106]]
  - [[112, 92], [135, 93], [152, 84], [164, 73]]
streets:
  - { along: [[67, 108], [67, 122]], width: 6 }
  - { along: [[93, 108], [93, 140]], width: 6 }
  - { along: [[119, 108], [119, 122]], width: 6 }
  - { along: [[67, 123], [119, 123]], width: 4 }
  - { along: [[81, 170], [81, 140], [107, 140], [107, 170], [81, 170]], width: 6 }
  - { along: [[93, 170], [93, 238]], width: 6 }
walls:
  - { along: [[53, 115], [131, 115]], thickness: 2 }
  - { along: [[53, 115], [53, 162]], thickness: 2, towers: true }
  - { along: [[131, 115], [131, 162]], thickness: 2, towers: true }
  - { along: [[53, 162], [131, 162]], thickness: 2 }
  - { along: [[68, 162], [68, 205]], thickness: 2, towers: true }
  - { along: [[120, 162], [120, 205]], thickness: 2, towers: true }
  - { along: [[68, 205], [120, 205]], thickness: 2 }
  - { along: [[80, 205], [80, 246], [108, 246], [108, 205]], thickness: 2, towers: true }
  - { along: [[158, 186], [193, 186], [193, 221], [158, 221], [158, 186]], thickness: 2, towers: true }

props:
  - { kind: tower, at: [78, 113] }
  - { kind: tower, at: [105, 113] }
  - { kind: tower, at: [93, 160] }
  - { kind: hall, at: [56, 131], turned: true }
  - { kind: house, at: [56, 142], turned: true }
  - { kind: workshop, at: [56, 150], turned: true }
  - { kind: house, at: [122, 131] }
  - { kind: house, at: [122, 141] }
  - { kind: well, at: [68, 138] }
  - { kind: workshop, at: [71, 178], turned: true }
  - { kind: house, at: [71, 194], turned: true }
  - { kind: house, at: [112, 178] }
  - { kind: hall, at: [82, 222], turned: true }
  - { kind: banner, at: [88, 234] }
  - { kind: banner, at: [99, 234] }
  - { kind: pillar, at: [167, 209] }
  - { kind: pillar, at: [167, 213] }
  - { kind: pillar, at: [167, 217] }
  - { kind: pillar, at: [185, 205] }
  - { kind: pillar, at: [185, 209] }
  - { kind: pillar, at: [185, 213] }
  - { kind: pillar, at: [185, 217] }
  - { kind: banner, at: [172, 219] }
  - { kind: banner, at: [176, 219] }
  - { kind: banner, at: [180, 219] }
  - { kind: banner, at: [160, 211] }
  - { kind: banner, at: [160, 216] }
  - { kind: brazier, at: [169, 204] }
  - { kind: brazier, at: [183, 203] }
  - { kind: brazier, at: [169, 219] }
  - { kind: brazier, at: [183, 219] }
  - { kind: statue, at: [175, 187] }
  - { kind: brazier, at: [175, 191] }
  - { kind: tent, at: [72, 9] }
  - { kind: tent, at: [80, 9] }
  - { kind: tent, at: [88, 9] }
  - { kind: tent, at: [96, 9] }
  - { kind: tent, at: [104, 9] }
  - { kind: banner, at: [88, 50] }
  - { kind: banner, at: [98, 50] }

stops:
  - { id: free-city, kind: portal, at: [28, 40] }
  - { id: wyrmfire-deep, kind: portal, at: [204, 32], landmark: cavemouth }
  - { id: crown-chase, kind: portal, at: [137, 97] }

npcs:
  - { npc: gamekeeper, at: [139, 101], facing: 3 }
  - { npc: quartermaster, at: [90, 43] }
  - { npc: quartermaster, at: [90, 218], facing: 3 }

outposts:
  - { id: sutlers-camp, name: Sutlers' Camp, at: [164, 64], vendor: outfitter, guard: guard }

spots:
  - { id: siege-camp, name: The Siege Camp, kind: patrol, at: [93, 30], radius: 8, scene: bare }
  - { id: crossways, name: The Crossways, kind: patrol, at: [93, 76], radius: 8, scene: bare }
  - { id: west-field, name: The West Field, kind: patrol, at: [67, 98], radius: 8, scene: bare }
  - { id: east-field, name: The East Field, kind: patrol, at: [119, 98], radius: 8, scene: bare }
  - { id: outer-ward, name: The Outer Ward, kind: rally, at: [93, 147], radius: 4 }
  - { id: middle-ward, name: The Middle Ward, kind: rally, at: [93, 194], radius: 4 }
  - { id: keep, name: The Keep, kind: rally, at: [93, 232], radius: 4 }
  - { id: south-field, name: Before the Gates, kind: rally, at: [93, 104], radius: 4 }
  - { id: memorial, name: The Kneeling King, kind: sight, at: [42, 78] }
  - { id: moat, name: The Moat's End, kind: fishing, at: [28, 104], radius: 4 }
