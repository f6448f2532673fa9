# Its bosses' own items.

- { id: grandmothers-slippers, name: Grandmother's Slippers, boss: grandmother-whitepaw,
    kind: gear, slot: feet, icon: leather-boot, level: 48, quality: rare, price: 8715,
    stats: { armour: 0.014, health: 0.02 } }

- { id: unwilling-fur-coat, name: Unwilling Fur Coat, boss: grandmother-whitepaw,
    kind: gear, slot: chest, icon: breastplate, level: 48, quality: rare, price: 8715,
    stats: { damage: 0.024 } }

- { id: earmuffs-of-mercy, name: Earmuffs of Mercy, boss: pale-singer,
    kind: gear, slot: head, icon: visored-helm, level: 48, quality: rare, price: 8715,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: frozen-high-note, name: Frozen High Note, boss: pale-singer,
    kind: gear, slot: trinket, icon: gem-pendant, level: 48, quality: rare, price: 8715,
    stats: { crit: 0.04 },
    description: "A critical hit strikes again, at most every 8 seconds.",
    triggers: [{ on: crit, everySeconds: 8, effects: [{ type: damage, power: 0.5 }] }] }

- { id: milk-tooth, name: Milk Tooth, boss: rimefang,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 48, quality: rare, price: 8715,
    stats: { crit: 0.04 } }

- { id: first-thaw, name: First Thaw, boss: rimefang,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 48, quality: rare, price: 8715,
    stats: { crit: 0.02, haste: 0.015 } }

- { id: winters-long-finger, name: Winter's Long Finger, boss: rimefang,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 48, quality: rare, price: 8715,
    stats: { haste: 0.03 } }

- { id: cold-snap, name: Cold Snap, boss: rimefang,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 48, quality: rare, price: 8715,
    stats: { damage: 0.024 } }
