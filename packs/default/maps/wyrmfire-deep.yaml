# A raid for forty, into the fire that Crownhold was built to watch.
id: wyrmfire-deep
name: Wyrmfire Deep
kind: raid
levels: [85, 85]
theme: obsidian
interior: lava-cave
seed: 11
difficulties:
  - { players: 40, level: 85, gearScore: 270, toughness: 50, ferocity: 5, resetDays: 1 }

entrance: { id: broken-seal, name: The Broken Seal, interior: court }
rooms:
  - { id: scorched-stair, name: The Scorched Stair, lies: south,
      guards: { magma-hulk: 1, wyrmfire-drake: 2 }, monsters: { magma-hulk: 2, wyrm-cultist: 1 } }
  - { id: wardens-forge, name: The Wardens' Forge, interior: forge, lies: south,
      boss: molten-warden }
  - { id: hatching-sands, name: The Hatching Sands, lies: east,
      guards: { wyrmfire-drake: 2, wyrm-cultist: 2 }, monsters: { magma-hulk: 1, wyrmfire-drake: 1, wyrm-cultist: 1 } }
  - { id: brood-chamber, name: The Brood Chamber, lies: north,
      boss: broodmother-sear }
  - { id: hoard, name: The Hoard, interior: geode, lies: east,
      guards: { magma-hulk: 2, wyrmfire-drake: 1, wyrm-cultist: 1 }, monsters: { wyrmfire-drake: 3 } }
  - { id: wyrms-bed, name: The Wyrm's Bed, lies: south,
      guards: { magma-hulk: 2, wyrm-cultist: 2 }, boss: vaurath-the-undying-flame }
