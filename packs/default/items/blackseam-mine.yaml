# Its bosses' own items.

- { id: regulation-hard-hat, name: Regulation Hard Hat, boss: foreman-knuckle,
    kind: gear, slot: head, icon: visored-helm, level: 24, quality: rare, price: 2235,
    stats: { armour: 0.014, health: 0.02 } }

- { id: overtime-clogs, name: Overtime Clogs, boss: foreman-knuckle,
    kind: gear, slot: feet, icon: leather-boot, level: 24, quality: rare, price: 2235,
    stats: { crit: 0.04 } }

- { id: longlegs-knitwear, name: Longlegs Knitwear, boss: mother-longlegs,
    kind: gear, slot: chest, icon: breastplate, level: 24, quality: rare, price: 2235,
    stats: { healing: 0.024, mana: 0.04 } }

- { id: twitching-spinneret, name: Twitching Spinneret, boss: mother-longlegs,
    kind: gear, slot: trinket, icon: gem-pendant, level: 24, quality: rare, price: 2235,
    stats: { haste: 0.03 },
    description: "Your hits sometimes hasten you by 15% for 8 seconds.",
    triggers: [{ on: hit, chance: 0.12, everySeconds: 30, effects: [{ type: aura, aura: charm-quickened, to: self }] }] }

- { id: seamsplitter, name: Seamsplitter, boss: silver-colossus,
    kind: gear, slot: weapon, classes: [knight], icon: broadsword, level: 24, quality: rare, price: 2235,
    stats: { damage: 0.024 } }

- { id: assayers-gavel, name: Assayer's Gavel, boss: silver-colossus,
    kind: gear, slot: weapon, classes: [priest], icon: flanged-mace, level: 24, quality: rare, price: 2235,
    stats: { crit: 0.02, haste: 0.015 } }

- { id: divining-crowbar, name: Divining Crowbar, boss: silver-colossus,
    kind: gear, slot: weapon, classes: [mage], icon: wizard-staff, level: 24, quality: rare, price: 2235,
    stats: { haste: 0.03 } }

- { id: canarys-revenge, name: Canary's Revenge, boss: silver-colossus,
    kind: gear, slot: weapon, classes: [ranger], icon: pocket-bow, level: 24, quality: rare, price: 2235,
    stats: { crit: 0.04 } }
