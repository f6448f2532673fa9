# The silver ran out, so the goblins dug deeper.
id: blackseam-mine
name: Blackseam Mine
kind: dungeon
levels: [18, 32]
theme: cavern
interior: mine
seed: 2
difficulties:
  - { players: 5, level: 24, toughness: 1.6, ferocity: 1.15 }
  - { players: 5, grade: heroic, level: 24, toughness: 2.08, ferocity: 1.44, resetDays: 1 }

entrance: { id: pithead, name: The Pithead }
rooms:
  - { id: lamp-gallery, name: Lamp Gallery, lies: south,
      guards: { blackseam-digger: 2 }, monsters: { seam-hauler: 1, blackseam-digger: 1, blackseam-blaster: 1 } }
  - { id: foremans-cut, name: The Foreman's Cut, lies: east,
      guards: { seam-hauler: 2 }, boss: foreman-knuckle }
  - { id: powder-store, name: Powder Store, interior: store, lies: north,
      monsters: { blackseam-digger: 3 } }
  - { id: old-workings, name: The Old Workings, lies: east,
      guards: { seam-hauler: 1, blackseam-blaster: 2 }, monsters: { blackseam-digger: 2, blackseam-blaster: 1 } }
  - { id: webbed-shaft, name: The Webbed Shaft, interior: burrow, lies: south,
      guards: { seam-hauler: 1, blackseam-digger: 2, blackseam-blaster: 1 }, boss: mother-longlegs }
  - { id: silver-stope, name: Silver Stope, interior: geode, lies: south,
      guards: { seam-hauler: 1, blackseam-blaster: 1 }, monsters: { blackseam-digger: 2, blackseam-blaster: 2 } }
  - { id: motherlode, name: The Motherlode, interior: geode, lies: west,
      guards: { seam-hauler: 2, blackseam-blaster: 1 }, boss: silver-colossus }
