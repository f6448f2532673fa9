# The corsairs keep their plunder in a sea cave, and their drowned keep it too.
id: wrackwater-grotto
name: Wrackwater Grotto
kind: dungeon
levels: [85, 85]
theme: grotto
interior: grotto
seed: 7
difficulties:
  - { players: 5, level: 85, toughness: 3.12, ferocity: 2.38 }
  - { players: 5, grade: heroic, level: 85, gearScore: 150, toughness: 4.06, ferocity: 2.97, resetDays: 1 }

entrance: { id: tide-door, name: The Tide Door }
rooms:
  - { id: barnacle-reach, name: Barnacle Reach, lies: north,
      guards: { reef-snapper: 2 }, monsters: { wrackwater-boarder: 1, reef-snapper: 1, wrackwater-tidecaller: 1 } }
  - { id: pearl-bed, name: The Pearl Bed, lies: east,
      guards: { wrackwater-boarder: 2 }, boss: old-nacre }
  - { id: plunder-hold, name: The Plunder Hold, interior: store, lies: south,
      guards: { reef-snapper: 3 }, monsters: { wrackwater-boarder: 1, wrackwater-tidecaller: 2 } }
  - { id: gunners-berth, name: Gunners' Berth, interior: store, lies: east,
      guards: { reef-snapper: 2, wrackwater-tidecaller: 1 }, monsters: { wrackwater-boarder: 1, reef-snapper: 2, wrackwater-tidecaller: 1 } }
  - { id: storm-shrine, name: The Storm Shrine, interior: temple, lies: north,
      guards: { wrackwater-boarder: 1, wrackwater-tidecaller: 1 }, boss: squall-the-sea-witch }
  - { id: dead-mens-shoal, name: Dead Men's Shoal, lies: north,
      monsters: { reef-snapper: 2, wrackwater-tidecaller: 2 } }
  - { id: admirals-anchorage, name: The Admiral's Anchorage, lies: west,
      guards: { wrackwater-boarder: 2, wrackwater-tidecaller: 1 }, boss: admiral-blackbrine }
