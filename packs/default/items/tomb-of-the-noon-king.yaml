# Its bosses' own items.

- { id: last-years-carapace, name: Last Year's Carapace, boss: carapace-queen,
    kind: gear, slot: chest, icon: breastplate, level: 36, quality: rare, price: 4935,
    stats: { armour: 0.014, health: 0.02 } }

- { id: hot-sand-hoppers, name: Hot-Sand Hoppers, boss: carapace-queen,
    kind: gear, slot: feet, icon: leather-boot, level: 36, quality: rare, price: 4935,
    stats: { haste: 0.03 } }

- { id: turban-of-good-counsel, name: Turban of Good Counsel, boss: vizier-ahmet-ra,
    kind: gear, slot: head, icon: visored-helm, level: 36, quality: rare, price: 4935,
    stats: { crit: 0.04 } }

- { id: bottomless-inkwell, name: Bottomless Inkwell, boss: vizier-ahmet-ra,
    kind: gear, slot: trinket, icon: gem-pendant, level: 36, quality: rare, price: 4935,
    stats: { healing: 0.024, mana: 0.04 },
    description: "Your heals sometimes give back 8 mana.",
    triggers: [{ on: heal, chance: 0.3, everySeconds: 15, effects: [{ type: mana, amount: 8, to: self }] }] }

- { id: shortest-shadow, name: Shortest Shadow, boss: noon-king,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 36, quality: rare, price: 4935,
    stats: { crit: 0.02, haste: 0.015 } }

- { id: sceptre-of-high-noon, name: Sceptre of High Noon, boss: noon-king,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 36, quality: rare, price: 4935,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: gnomon, name: The Gnomon, boss: noon-king,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 36, quality: rare, price: 4935,
    stats: { damage: 0.024 } }

- { id: heatstroke, name: Heatstroke, boss: noon-king,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 36, quality: rare, price: 4935,
    stats: { crit: 0.04 } }
