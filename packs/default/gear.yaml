# There is one item for every tier, piece and quality: iron-sword, fine-iron-sword, rare-iron-sword, epic-iron-sword.

price: { base: 30, perLevelSquared: 1.5 }

qualities:
  common: { priceFactor: 1 }
  fine: { prefix: Fine, priceFactor: 1.5, bonus: 1 }
  rare: { prefix: Masterwork, priceFactor: 2.5, bonus: 1.5 }
  epic: { prefix: Fabled, priceFactor: 5, bonus: 2 }

stats:
  - { crit: 0.02 }
  - { armour: 0.012 }
  - { haste: 0.015 }
  - { healing: 0.015, mana: 0.02 }
  - { damage: 0.012 }

pieces:
  - { id: sword, name: Sword, slot: weapon, icon: broadsword, classes: [knight] }
  - { id: mace, name: Mace, slot: weapon, icon: flanged-mace, classes: [priest] }
  - { id: staff, name: Staff, slot: weapon, icon: wizard-staff, classes: [mage] }
  - { id: bow, name: Bow, slot: weapon, icon: pocket-bow, classes: [ranger] }
  - { id: helm, name: Helm, slot: head, icon: visored-helm }
  - { id: armour, name: Armour, slot: chest, icon: breastplate }
  - { id: boots, name: Boots, slot: feet, icon: leather-boot }
  - { id: charm, name: Charm, slot: trinket, icon: gem-pendant }

tiers:
  - { id: rustic, name: Rustic, level: 1 }
  - { id: militia, name: Militia, level: 5 }
  - { id: iron, name: Iron, level: 10 }
  - { id: steel, name: Steel, level: 15 }
  - { id: wayfarer, name: Wayfarer, level: 20 }
  - { id: silvered, name: Silvered, level: 25 }
  - { id: warden, name: Warden, level: 30 }
  - { id: cobalt, name: Cobalt, level: 35 }
  - { id: duneguard, name: Duneguard, level: 40 }
  - { id: runed, name: Runed, level: 45 }
  - { id: frostforged, name: Frostforged, level: 50 }
  - { id: stormcast, name: Stormcast, level: 55 }
  - { id: ember, name: Ember, level: 60 }
  - { id: obsidian, name: Obsidian, level: 65 }
  - { id: starlit, name: Starlit, level: 70 }
  - { id: drakebone, name: Drakebone, level: 75 }
  - { id: eclipse, name: Eclipse, level: 80 }
  - { id: sovereign, name: Sovereign, level: 85 }
