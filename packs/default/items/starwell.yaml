# Its bosses' own items.

- { id: quills-thinking-cap, name: Quill's Thinking Cap, boss: astronomer-quill,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { crit: 0.056 } }

- { id: hood-of-long-nights, name: Hood of Long Nights, boss: astronomer-quill,
    kind: gear, slot: head, icon: visored-helm, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { healing: 0.034, mana: 0.056 } }

- { id: fixed-points, name: Fixed Points, boss: astronomer-quill,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { armour: 0.02, health: 0.028 } }

- { id: orbital-sandals, name: Orbital Sandals, boss: astronomer-quill,
    kind: gear, slot: feet, icon: leather-boot, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { haste: 0.042 } }

- { id: pocket-orrery, name: Pocket Orrery, boss: astronomer-quill,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { healing: 0.034, mana: 0.056 },
    description: "Your heals sometimes give back 8 mana.",
    triggers: [{ on: heal, chance: 0.3, everySeconds: 15, effects: [{ type: mana, amount: 8, to: self }] }] }

- { id: faceted-cuirass, name: Faceted Cuirass, boss: prism-matriarch,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { armour: 0.02, health: 0.028 } }

- { id: seven-coloured-shell, name: Seven-Coloured Shell, boss: prism-matriarch,
    kind: gear, slot: chest, icon: breastplate, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { damage: 0.034 } }

- { id: double-image, name: Double Image, boss: prism-matriarch,
    kind: gear, slot: trinket, icon: gem-pendant, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { crit: 0.056 },
    description: "A critical hit strikes again, at most every 8 seconds.",
    triggers: [{ on: crit, everySeconds: 8, effects: [{ type: damage, power: 0.5 }] }] }

- { id: falling-edge, name: Falling Edge, boss: fallen-light,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { crit: 0.028, haste: 0.021 } }

- { id: morning-star-actual, name: "Morning Star, Actual", boss: fallen-light,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { healing: 0.034, mana: 0.056 } }

- { id: comets-tail, name: Comet's Tail, boss: fallen-light,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { crit: 0.056 } }

- { id: parabola, name: Parabola, boss: fallen-light,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 85, quality: epic, strength: 1.2, price: 54338,
    stats: { haste: 0.042 } }
