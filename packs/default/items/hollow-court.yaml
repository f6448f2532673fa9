# Its bosses' own items.

- { id: well-chewed-greaves, name: Well-Chewed Greaves, boss: queens-hound, grade: normal,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: rare, price: 27169,
    stats: { armour: 0.014, health: 0.02 } }

- { id: heroic-well-chewed-greaves, name: Well-Chewed Greaves (Heroic), boss: queens-hound, grade: heroic,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, price: 54338,
    stats: { armour: 0.017, health: 0.024 } }

- { id: royal-muzzle, name: Royal Muzzle, boss: queens-hound, grade: normal,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: rare, price: 27169,
    stats: { crit: 0.04 } }

- { id: heroic-royal-muzzle, name: Royal Muzzle (Heroic), boss: queens-hound, grade: heroic,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, price: 54338,
    stats: { crit: 0.048 } }

- { id: robe-of-office, name: Robe of Office, boss: chancellor-vane, grade: normal,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: rare, price: 27169,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: heroic-robe-of-office, name: Robe of Office (Heroic), boss: chancellor-vane, grade: heroic,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, price: 54338,
    stats: { healing: 0.029, mana: 0.048 } }

- { id: seal-in-duplicate, name: Seal in Duplicate, boss: chancellor-vane, grade: normal,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: rare, price: 27169,
    stats: { damage: 0.024 },
    description: "A critical hit strikes again, at most every 8 seconds.",
    triggers: [{ on: crit, everySeconds: 8, effects: [{ type: damage, power: 0.5 }] }] }

- { id: heroic-seal-in-duplicate, name: Seal in Duplicate (Heroic), boss: chancellor-vane, grade: heroic,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, price: 54338,
    stats: { damage: 0.029 },
    description: "A critical hit strikes again, at most every 8 seconds.",
    triggers: [{ on: crit, everySeconds: 8, effects: [{ type: damage, power: 0.5 }] }] }

- { id: accolade, name: Accolade, boss: queen-isaude-the-hollow, grade: normal,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: rare, price: 27169,
    stats: { armour: 0.014, health: 0.02 } }

- { id: heroic-accolade, name: Accolade (Heroic), boss: queen-isaude-the-hollow, grade: heroic,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: epic, price: 54338,
    stats: { armour: 0.017, health: 0.024 } }

- { id: empty-orb, name: Empty Orb, boss: queen-isaude-the-hollow, grade: normal,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: rare, price: 27169,
    stats: { crit: 0.02, haste: 0.015 } }

- { id: heroic-empty-orb, name: Empty Orb (Heroic), boss: queen-isaude-the-hollow, grade: heroic,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: epic, price: 54338,
    stats: { crit: 0.024, haste: 0.018 } }

- { id: dancing-masters-cane, name: Dancing Master's Cane, boss: queen-isaude-the-hollow, grade: normal,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: rare, price: 27169,
    stats: { crit: 0.04 } }

- { id: heroic-dancing-masters-cane, name: Dancing Master's Cane (Heroic), boss: queen-isaude-the-hollow, grade: heroic,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: epic, price: 54338,
    stats: { crit: 0.048 } }

- { id: deepest-curtsy, name: Deepest Curtsy, boss: queen-isaude-the-hollow, grade: normal,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: rare, price: 27169,
    stats: { haste: 0.03 } }

- { id: heroic-deepest-curtsy, name: Deepest Curtsy (Heroic), boss: queen-isaude-the-hollow, grade: heroic,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: epic, price: 54338,
    stats: { haste: 0.036 } }
