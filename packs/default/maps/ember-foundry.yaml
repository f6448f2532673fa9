# The zealots have lit the old furnaces under the crater.
id: ember-foundry
name: The Ember Foundry
kind: dungeon
levels: [55, 70]
theme: volcanic
interior: forge
seed: 5
difficulties:
  - { players: 5, level: 61, toughness: 2.58, ferocity: 1.98 }
  - { players: 5, grade: heroic, level: 61, toughness: 3.35, ferocity: 2.48, resetDays: 1 }

entrance: { id: coal-gate, name: The Coal Gate }
rooms:
  - { id: bellows-hall, name: Bellows Hall, lies: west,
      guards: { furnace-hound: 2 }, monsters: { foundry-golem: 1, furnace-hound: 1, foundry-stoker: 1 } }
  - { id: slag-pit, name: The Slag Pit, interior: lava-cave, lies: south,
      guards: { foundry-golem: 2 }, boss: slagmaw }
  - { id: ore-sheds, name: Ore Sheds, interior: mine, lies: east,
      monsters: { furnace-hound: 3 } }
  - { id: casting-floor, name: The Casting Floor, lies: south,
      guards: { foundry-golem: 1, foundry-stoker: 2 }, monsters: { furnace-hound: 2, foundry-stoker: 1 } }
  - { id: masters-anvil, name: The Master's Anvil, lies: west,
      guards: { foundry-golem: 1, furnace-hound: 2, foundry-stoker: 1 }, boss: forgemaster-brandt }
  - { id: flue, name: The Flue, interior: lava-cave, lies: west,
      monsters: { foundry-golem: 1, foundry-stoker: 1 } }
  - { id: first-furnace, name: The First Furnace, lies: north,
      guards: { furnace-hound: 2, foundry-stoker: 2 }, boss: unfinished-titan }
