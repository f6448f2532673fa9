# Meltwater carved these caves, and something froze it again.
id: hollowfrost-caverns
name: Hollowfrost Caverns
kind: dungeon
levels: [42, 58]
theme: snow
interior: ice-cave
seed: 4
difficulties:
  - { players: 5, level: 48, toughness: 2, ferocity: 1.35 }
  - { players: 5, grade: heroic, level: 48, toughness: 2.6, ferocity: 1.69, resetDays: 1 }

entrance: { id: blue-mouth, name: The Blue Mouth }
rooms:
  - { id: icicle-walk, name: Icicle Walk, lies: south,
      guards: { cavern-wolf: 2 }, monsters: { hollowfrost-brute: 1, cavern-wolf: 1, hoarfrost-shade: 1 } }
  - { id: bears-larder, name: The Bear's Larder, lies: south,
      guards: { hollowfrost-brute: 2 }, boss: grandmother-whitepaw }
  - { id: lost-expedition, name: The Lost Expedition, interior: store, lies: east,
      guards: { cavern-wolf: 3 }, monsters: { hollowfrost-brute: 1, hoarfrost-shade: 2 } }
  - { id: mirror-lake, name: Mirror Lake, lies: north,
      guards: { cavern-wolf: 2, hoarfrost-shade: 1 }, monsters: { hollowfrost-brute: 1, cavern-wolf: 2, hoarfrost-shade: 1 } }
  - { id: singing-hollow, name: The Singing Hollow, interior: geode, lies: north,
      guards: { hollowfrost-brute: 1, hoarfrost-shade: 1 }, boss: pale-singer }
  - { id: crevasse, name: The Crevasse, lies: east,
      guards: { cavern-wolf: 2, hoarfrost-shade: 2 }, monsters: { hollowfrost-brute: 2, hoarfrost-shade: 1 } }
  - { id: frozen-heart, name: The Frozen Heart, lies: south,
      guards: { hollowfrost-brute: 2, cavern-wolf: 1 }, boss: rimefang }
