# Its bosses' own items.

- { id: second-hand-waders, name: Second-Hand Waders, boss: old-clog,
    kind: gear, slot: feet, icon: leather-boot, level: 12, quality: rare, price: 615,
    stats: { haste: 0.03 } }

- { id: drain-cover, name: Drain Cover, boss: old-clog,
    kind: gear, slot: head, icon: visored-helm, level: 12, quality: rare, price: 615,
    stats: { armour: 0.014, health: 0.02 } }

- { id: coat-of-many-pockets, name: Coat of Many Pockets, boss: tallyman-grist,
    kind: gear, slot: chest, icon: breastplate, level: 12, quality: rare, price: 615,
    stats: { crit: 0.04 } }

- { id: grists-loaded-die, name: Grist's Loaded Die, boss: tallyman-grist,
    kind: gear, slot: trinket, icon: gem-pendant, level: 12, quality: rare, price: 615,
    stats: { damage: 0.024 },
    description: "Each kill heals you a little.",
    triggers: [{ on: kill, effects: [{ type: heal, power: 0.8, to: self }] }] }

- { id: kings-left-pincer, name: The King's Left Pincer, boss: cistern-king,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 12, quality: rare, price: 615,
    stats: { crit: 0.02, haste: 0.015 } }

- { id: sluice-key, name: Sluice Key, boss: cistern-king,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 12, quality: rare, price: 615,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: depth-gauge, name: Depth Gauge, boss: cistern-king,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 12, quality: rare, price: 615,
    stats: { crit: 0.04 } }

- { id: ratcatchers-pride, name: Ratcatcher's Pride, boss: cistern-king,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 12, quality: rare, price: 615,
    stats: { haste: 0.03 } }
