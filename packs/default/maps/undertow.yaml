# Smugglers and worse live in the drains under Tollhaven.
id: undertow
name: The Undertow
kind: dungeon
levels: [8, 20]
theme: cavern
interior: sewer
seed: 1
difficulties:
  - { players: 5, level: 12, toughness: 1.3, ferocity: 1 }
  - { players: 5, grade: heroic, level: 12, toughness: 1.69, ferocity: 1.25, resetDays: 1 }

entrance: { id: grating, name: The Grating }
rooms:
  - { id: gutter-run, name: Gutter Run, lies: east,
      guards: { gutter-crab: 2 }, monsters: { drain-bruiser: 1, gutter-crab: 1, sewer-slinger: 1 } }
  - { id: sump, name: The Sump, lies: south,
      guards: { drain-bruiser: 2 }, boss: old-clog }
  - { id: contraband-cellar, name: Contraband Cellar, interior: store, lies: west,
      monsters: { gutter-crab: 3 } }
  - { id: overflow, name: The Overflow, lies: south,
      guards: { drain-bruiser: 1, sewer-slinger: 2 }, monsters: { gutter-crab: 2, sewer-slinger: 1 } }
  - { id: counting-room, name: The Counting Room, interior: store, lies: east,
      guards: { drain-bruiser: 1, gutter-crab: 2, sewer-slinger: 1 }, boss: tallyman-grist }
  - { id: fungus-gallery, name: Fungus Gallery, interior: burrow, lies: east,
      monsters: { drain-bruiser: 1, sewer-slinger: 1 } }
  - { id: great-cistern, name: The Great Cistern, lies: north,
      guards: { gutter-crab: 2, sewer-slinger: 2 }, boss: cistern-king }
