# Its bosses' own items.

- { id: cooling-crust, name: Cooling Crust, boss: molten-warden,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { armour: 0.025, health: 0.036 } }

- { id: cinder-diadem, name: Cinder Diadem, boss: molten-warden,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { crit: 0.072 } }

- { id: firewalkers, name: Firewalkers, boss: molten-warden,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { haste: 0.054 } }

- { id: pumice-soles, name: Pumice Soles, boss: molten-warden,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { healing: 0.043, mana: 0.072 } }

- { id: eggshell-plate, name: Eggshell Plate, boss: broodmother-sear,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { armour: 0.025, health: 0.036 } }

- { id: nest-lining, name: Nest Lining, boss: broodmother-sear,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { damage: 0.043 } }

- { id: egg-that-never-cools, name: Egg That Never Cools, boss: broodmother-sear,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { healing: 0.043, mana: 0.072 },
    description: "Your heals sometimes give back 8 mana.",
    triggers: [{ on: heal, chance: 0.3, everySeconds: 15, effects: [{ type: mana, amount: 8, to: self }] }] }

- { id: whelps-first-spark, name: Whelp's First Spark, boss: broodmother-sear,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { crit: 0.072 },
    description: "A critical hit strikes again, at most every 8 seconds.",
    triggers: [{ on: crit, everySeconds: 8, effects: [{ type: damage, power: 0.5 }] }] }

- { id: snuffer, name: Snuffer, boss: vaurath-the-undying-flame,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { crit: 0.036, haste: 0.027 } }

- { id: eternal-flame-portable, name: "Eternal Flame, Portable", boss: vaurath-the-undying-flame,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { healing: 0.043, mana: 0.072 } }

- { id: last-match, name: The Last Match, boss: vaurath-the-undying-flame,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { damage: 0.043 } }

- { id: vauraths-wishbone, name: Vaurath's Wishbone, boss: vaurath-the-undying-flame,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: epic, strength: 1.65, price: 54338,
    stats: { crit: 0.072 } }
