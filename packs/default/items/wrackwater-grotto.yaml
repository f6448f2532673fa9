# Its bosses' own items.

- { id: mother-of-pearl-morion, name: Mother-of-Pearl Morion, boss: old-nacre, grade: normal,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: rare, price: 27169,
    stats: { armour: 0.014, health: 0.02 } }

- { id: heroic-mother-of-pearl-morion, name: Mother-of-Pearl Morion (Heroic), boss: old-nacre, grade: heroic,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, price: 54338,
    stats: { armour: 0.017, health: 0.024 } }

- { id: sidesteppers, name: Sidesteppers, boss: old-nacre, grade: normal,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: rare, price: 27169,
    stats: { haste: 0.03 } }

- { id: heroic-sidesteppers, name: Sidesteppers (Heroic), boss: old-nacre, grade: heroic,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, price: 54338,
    stats: { haste: 0.036 } }

- { id: oilskin-of-ill-omen, name: Oilskin of Ill Omen, boss: squall-the-sea-witch, grade: normal,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: rare, price: 27169,
    stats: { crit: 0.04 } }

- { id: heroic-oilskin-of-ill-omen, name: Oilskin of Ill Omen (Heroic), boss: squall-the-sea-witch, grade: heroic,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, price: 54338,
    stats: { crit: 0.048 } }

- { id: storm-in-a-teacup, name: Storm in a Teacup, boss: squall-the-sea-witch, grade: normal,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: rare, price: 27169,
    stats: { healing: 0.024, mana: 0.04 },
    description: "Your heals sometimes give back 8 mana.",
    triggers: [{ on: heal, chance: 0.3, everySeconds: 15, effects: [{ type: mana, amount: 8, to: self }] }] }

- { id: heroic-storm-in-a-teacup, name: Storm in a Teacup (Heroic), boss: squall-the-sea-witch, grade: heroic,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, price: 54338,
    stats: { healing: 0.029, mana: 0.048 },
    description: "Your heals sometimes give back 8 mana.",
    triggers: [{ on: heal, chance: 0.3, everySeconds: 15, effects: [{ type: mana, amount: 8, to: self }] }] }

- { id: court-martial, name: Court Martial, boss: admiral-blackbrine, grade: normal,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: rare, price: 27169,
    stats: { crit: 0.04 } }

- { id: heroic-court-martial, name: Court Martial (Heroic), boss: admiral-blackbrine, grade: heroic,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: epic, price: 54338,
    stats: { crit: 0.048 } }

- { id: belaying-pin, name: Belaying Pin, boss: admiral-blackbrine, grade: normal,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: rare, price: 27169,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: heroic-belaying-pin, name: Belaying Pin (Heroic), boss: admiral-blackbrine, grade: heroic,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: epic, price: 54338,
    stats: { healing: 0.029, mana: 0.048 } }

- { id: stump-of-the-mizzen, name: Stump of the Mizzen, boss: admiral-blackbrine, grade: normal,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: rare, price: 27169,
    stats: { haste: 0.03 } }

- { id: heroic-stump-of-the-mizzen, name: Stump of the Mizzen (Heroic), boss: admiral-blackbrine, grade: heroic,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: epic, price: 54338,
    stats: { haste: 0.036 } }

- { id: warning-shot, name: Warning Shot, boss: admiral-blackbrine, grade: normal,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: rare, price: 27169,
    stats: { damage: 0.024 } }

- { id: heroic-warning-shot, name: Warning Shot (Heroic), boss: admiral-blackbrine, grade: heroic,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: epic, price: 54338,
    stats: { damage: 0.029 } }
