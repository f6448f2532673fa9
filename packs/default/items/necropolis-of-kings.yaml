# Its bosses' own items.

- { id: portcullis-visor, name: Portcullis Visor, boss: gatewarden-morrow,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { armour: 0.022, health: 0.032 } }

- { id: latecomers-circlet, name: Latecomer's Circlet, boss: gatewarden-morrow,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { haste: 0.048 } }

- { id: threshold-treads, name: Threshold Treads, boss: gatewarden-morrow,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { crit: 0.064 } }

- { id: mourners-soft-shoes, name: Mourners' Soft Shoes, boss: gatewarden-morrow,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { healing: 0.038, mana: 0.064 } }

- { id: key-to-no-way-out, name: Key to No Way Out, boss: gatewarden-morrow,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { armour: 0.022, health: 0.032 },
    description: "When a hit leaves you below 40% health, you get a shield. This works every 45 seconds.",
    triggers: [{ on: hurt, everySeconds: 45, when: { below: 0.4 }, effects: [{ type: aura, aura: shield, seconds: 10, power: 2.5, to: self }] }] }

- { id: interim-ermine, name: Interim Ermine, boss: grey-regent,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { healing: 0.038, mana: 0.064 } }

- { id: mantle-of-the-minority, name: Mantle of the Minority, boss: grey-regent,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { crit: 0.032, haste: 0.024 } }

- { id: heirs-spinning-top, name: The Heir's Spinning Top, boss: grey-regent,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { haste: 0.048 },
    description: "Your hits sometimes hasten you by 15% for 8 seconds.",
    triggers: [{ on: hit, chance: 0.12, everySeconds: 30, effects: [{ type: aura, aura: charm-quickened, to: self }] }] }

- { id: precedent, name: Precedent, boss: aldric-the-first,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { damage: 0.038 } }

- { id: divine-right, name: Divine Right, boss: aldric-the-first,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { crit: 0.032, haste: 0.024 } }

- { id: root-of-the-family-tree, name: Root of the Family Tree, boss: aldric-the-first,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { haste: 0.048 } }

- { id: line-of-succession, name: Line of Succession, boss: aldric-the-first,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: epic, strength: 1.4, price: 54338,
    stats: { crit: 0.064 } }
