# A king was buried here with his whole court, not all of it dead.
id: tomb-of-the-noon-king
name: Tomb of the Noon King
kind: dungeon
levels: [30, 44]
theme: desert
interior: tomb
seed: 3
difficulties:
  - { players: 5, level: 36, toughness: 1.8, ferocity: 1.25 }
  - { players: 5, grade: heroic, level: 36, toughness: 2.34, ferocity: 1.56, resetDays: 1 }

entrance: { id: sunken-stair, name: The Sunken Stair }
rooms:
  - { id: hall-of-offerings, name: Hall of Offerings, lies: east,
      guards: { gilded-scorpion: 2 }, monsters: { tomb-sentinel: 1, gilded-scorpion: 1, sun-acolyte: 1 } }
  - { id: scarab-pit, name: The Scarab Pit, lies: east,
      guards: { tomb-sentinel: 2 }, boss: carapace-queen }
  - { id: embalmers-room, name: Embalmers' Room, interior: crypt, lies: south,
      guards: { gilded-scorpion: 3 }, monsters: { tomb-sentinel: 1, sun-acolyte: 2 } }
  - { id: still-pool, name: The Still Pool, interior: temple, lies: west,
      guards: { gilded-scorpion: 2, sun-acolyte: 1 }, monsters: { tomb-sentinel: 1, gilded-scorpion: 2, sun-acolyte: 1 } }
  - { id: viziers-court, name: The Vizier's Court, interior: court, lies: west,
      guards: { tomb-sentinel: 1, sun-acolyte: 1 }, boss: vizier-ahmet-ra }
  - { id: gallery-of-spears, name: Gallery of Spears, lies: south,
      monsters: { gilded-scorpion: 2, sun-acolyte: 2 } }
  - { id: noon-throne, name: The Noon Throne, interior: temple, lies: east,
      guards: { tomb-sentinel: 2, sun-acolyte: 1 }, boss: noon-king }
