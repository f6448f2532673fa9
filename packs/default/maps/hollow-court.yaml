# The dead queen's household still keeps its hours.
id: hollow-court
name: The Hollow Court
kind: dungeon
levels: [85, 85]
theme: marble
interior: court
seed: 8
difficulties:
  - { players: 5, level: 85, toughness: 2.5, ferocity: 1.55 }
  - { players: 5, grade: heroic, level: 85, gearScore: 150, toughness: 3.25, ferocity: 1.94, resetDays: 1 }

entrance: { id: porters-lodge, name: The Porter's Lodge }
rooms:
  - { id: hall-of-banners, name: Hall of Banners, lies: east,
      guards: { court-hound: 2 }, monsters: { hollow-knight: 1, court-hound: 1, hollow-courtier: 1 } }
  - { id: royal-kennels, name: The Royal Kennels, interior: crypt, lies: north,
      guards: { hollow-knight: 2 }, boss: queens-hound }
  - { id: cold-kitchens, name: The Cold Kitchens, interior: store, lies: west,
      guards: { court-hound: 3 }, monsters: { hollow-knight: 1, hollow-courtier: 2 } }
  - { id: withered-garden, name: The Withered Garden, interior: burrow, lies: north,
      guards: { court-hound: 2, hollow-courtier: 1 }, monsters: { hollow-knight: 1, court-hound: 2, hollow-courtier: 1 } }
  - { id: chancery, name: The Chancery, lies: east,
      guards: { hollow-knight: 1, hollow-courtier: 1 }, boss: chancellor-vane }
  - { id: chapel-royal, name: Chapel Royal, interior: temple, lies: east,
      guards: { court-hound: 2, hollow-courtier: 2 }, monsters: { hollow-knight: 2, hollow-courtier: 1 } }
  - { id: presence-chamber, name: The Presence Chamber, lies: south,
      guards: { hollow-knight: 2, court-hound: 1 }, boss: queen-isaude-the-hollow }
