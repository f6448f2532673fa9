# A raid for twenty-five, through the tombs of a whole dynasty.
id: necropolis-of-kings
name: Necropolis of Kings
kind: raid
levels: [85, 85]
theme: barrow
interior: crypt
seed: 10
difficulties:
  - { players: 25, level: 85, gearScore: 230, toughness: 28, ferocity: 4, resetDays: 1 }
  - { players: 25, grade: heroic, level: 85, gearScore: 270, toughness: 32.2, ferocity: 4.6, resetDays: 1 }

entrance: { id: processional, name: The Processional }
rooms:
  - { id: avenue-of-heirs, name: Avenue of Heirs, lies: east,
      guards: { barrow-champion: 1, royal-revenant: 2 }, monsters: { barrow-champion: 2, dirge-chanter: 1 } }
  - { id: barrow-gate, name: The Barrow Gate, interior: burrow, lies: south,
      boss: gatewarden-morrow }
  - { id: embalming-baths, name: The Embalming Baths, interior: sewer, lies: west,
      guards: { royal-revenant: 2, dirge-chanter: 2 }, monsters: { barrow-champion: 1, royal-revenant: 1, dirge-chanter: 1 } }
  - { id: hall-of-regents, name: The Hall of Regents, interior: court, lies: south,
      boss: grey-regent }
  - { id: reliquary, name: The Reliquary, interior: temple, lies: east,
      guards: { barrow-champion: 2, royal-revenant: 1, dirge-chanter: 1 }, monsters: { royal-revenant: 3 } }
  - { id: first-tomb, name: The First Tomb, lies: east,
      guards: { barrow-champion: 2, dirge-chanter: 2 }, boss: aldric-the-first }
