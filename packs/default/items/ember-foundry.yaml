# Its bosses' own items.

- { id: twice-swallowed-sabatons, name: Twice-Swallowed Sabatons, boss: slagmaw,
    kind: gear, slot: feet, icon: leather-boot, level: 61, quality: rare, price: 14029,
    stats: { crit: 0.04 } }

- { id: crucible-lid, name: Crucible Lid, boss: slagmaw,
    kind: gear, slot: head, icon: visored-helm, level: 61, quality: rare, price: 14029,
    stats: { haste: 0.03 } }

- { id: brandts-sunday-apron, name: Brandt's Sunday Apron, boss: forgemaster-brandt,
    kind: gear, slot: chest, icon: breastplate, level: 61, quality: rare, price: 14029,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: safety-valve, name: Safety Valve, boss: forgemaster-brandt,
    kind: gear, slot: trinket, icon: gem-pendant, level: 61, quality: rare, price: 14029,
    stats: { armour: 0.014, health: 0.02 },
    description: "When a hit leaves you below 40% health, you get a shield. This works every 45 seconds.",
    triggers: [{ on: hurt, everySeconds: 45, when: { below: 0.4 }, effects: [{ type: aura, aura: shield, seconds: 10, power: 2.5, to: self }] }] }

- { id: part-number-nine, name: Part Number Nine, boss: unfinished-titan,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 61, quality: rare, price: 14029,
    stats: { haste: 0.03 } }

- { id: finishing-touch, name: Finishing Touch, boss: unfinished-titan,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 61, quality: rare, price: 14029,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: leftover-axle, name: Leftover Axle, boss: unfinished-titan,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 61, quality: rare, price: 14029,
    stats: { crit: 0.04 } }

- { id: mainspring, name: Mainspring, boss: unfinished-titan,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 61, quality: rare, price: 14029,
    stats: { crit: 0.02, haste: 0.015 } }
