# A raid for ten, down the shaft that a splinter of the star bored.
id: starwell
name: The Starwell
kind: raid
levels: [85, 85]
theme: starlit
interior: geode
seed: 9
difficulties:
  - { players: 10, level: 85, gearScore: 190, toughness: 9, ferocity: 2.8, resetDays: 7 }

entrance: { id: brink, name: The Brink }
rooms:
  - { id: glittering-descent, name: The Glittering Descent, lies: south,
      guards: { starwell-colossus: 1, prism-scorpion: 2 }, monsters: { starwell-colossus: 2, starlit-echo: 1 } }
  - { id: lens-room, name: The Lens Room, interior: temple, lies: east,
      boss: astronomer-quill }
  - { id: astronomers-camp, name: Astronomers' Camp, interior: mine, lies: east,
      monsters: { prism-scorpion: 2, starlit-echo: 2 } }
  - { id: shard-garden, name: The Shard Garden, lies: north,
      boss: prism-matriarch }
  - { id: fused-gallery, name: The Fused Gallery, lies: west,
      guards: { starwell-colossus: 1, prism-scorpion: 1, starlit-echo: 1 }, monsters: { starwell-colossus: 2, prism-scorpion: 1, starlit-echo: 1 } }
  - { id: bottom-of-the-sky, name: The Bottom of the Sky, lies: north,
      guards: { prism-scorpion: 3 }, boss: fallen-light }
