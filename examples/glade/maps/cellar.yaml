id: cellar
name: The Cellar
kind: dungeon
levels: [8, 20]
theme: cavern
interior: store
difficulties:
  - { players: 5 }
  - { players: 5, grade: heroic, toughness: 1.3, ferocity: 1.25, resetDays: 1 }
entrance: { id: steps, name: The Steps }
rooms:
  - { id: racks, name: Wine Racks, lies: east, monsters: { drain-bruiser: 2, sewer-slinger: 1 } }
  - { id: drain, name: The Drain, interior: sewer, lies: south, guards: { gutter-crab: 3 }, boss: old-clog }
