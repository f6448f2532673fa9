# Its bosses' own items.

- { id: assorted-ribs, name: Assorted Ribs, boss: charnel-heap,
    kind: gear, slot: chest, icon: breastplate, level: 74, quality: rare, price: 20610,
    stats: { armour: 0.014, health: 0.02 } }

- { id: two-left-boots, name: Two Left Boots, boss: charnel-heap,
    kind: gear, slot: feet, icon: leather-boot, level: 74, quality: rare, price: 20610,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: wrung-out-veil, name: Wrung-Out Veil, boss: sister-sorrow,
    kind: gear, slot: head, icon: visored-helm, level: 74, quality: rare, price: 20610,
    stats: { damage: 0.024 } }

- { id: vial-of-borrowed-tears, name: Vial of Borrowed Tears, boss: sister-sorrow,
    kind: gear, slot: trinket, icon: gem-pendant, level: 74, quality: rare, price: 20610,
    stats: { crit: 0.02, haste: 0.015 },
    description: "Your hits sometimes hasten you by 15% for 8 seconds.",
    triggers: [{ on: hit, chance: 0.12, everySeconds: 30, effects: [{ type: aura, aura: charm-quickened, to: self }] }] }

- { id: six-feet-even, name: Six Feet Even, boss: last-sexton,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 74, quality: rare, price: 20610,
    stats: { damage: 0.024 } }

- { id: passing-bell, name: Passing Bell, boss: last-sexton,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 74, quality: rare, price: 20610,
    stats: { crit: 0.02, haste: 0.015 } }

- { id: measuring-rod, name: Measuring Rod, boss: last-sexton,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 74, quality: rare, price: 20610,
    stats: { crit: 0.04 } }

- { id: churchyard-yew, name: Churchyard Yew, boss: last-sexton,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 74, quality: rare, price: 20610,
    stats: { haste: 0.03 } }
