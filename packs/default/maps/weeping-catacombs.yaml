# Mournvale's commoners lie here, ten deep and uneasy.
id: weeping-catacombs
name: The Weeping Catacombs
kind: dungeon
levels: [68, 84]
theme: gloom
interior: crypt
seed: 6
difficulties:
  - { players: 5, level: 74, toughness: 2.3, ferocity: 1.5 }
  - { players: 5, grade: heroic, level: 74, toughness: 2.99, ferocity: 1.88, resetDays: 1 }

entrance: { id: lych-stair, name: The Lych Stair }
rooms:
  - { id: paupers-niches, name: Paupers' Niches, lies: south,
      guards: { shroud-spinner: 2 }, monsters: { catacomb-warden: 1, shroud-spinner: 1, weeping-shade: 1 } }
  - { id: charnel-house, name: The Charnel House, lies: west,
      guards: { catacomb-warden: 2 }, boss: charnel-heap }
  - { id: root-cellar, name: Root Cellar, interior: burrow, lies: north,
      monsters: { shroud-spinner: 3 } }
  - { id: well-of-tears, name: The Well of Tears, interior: sewer, lies: west,
      guards: { catacomb-warden: 1, weeping-shade: 2 }, monsters: { shroud-spinner: 2, weeping-shade: 1 } }
  - { id: mourning-chapel, name: The Mourning Chapel, interior: temple, lies: south,
      guards: { catacomb-warden: 1, shroud-spinner: 2, weeping-shade: 1 }, boss: sister-sorrow }
  - { id: skull-gallery, name: Skull Gallery, lies: south,
      guards: { catacomb-warden: 1, weeping-shade: 1 }, monsters: { shroud-spinner: 2, weeping-shade: 2 } }
  - { id: sextons-rest, name: The Sexton's Rest, lies: east,
      guards: { catacomb-warden: 2, weeping-shade: 1 }, boss: last-sexton }
