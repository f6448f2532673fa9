# Every priest

- id: last-rites
  name: Last Rites
  description: Each kill gives you 10 mana.
  class: priest
  level: 6
  icon: sunbeams
  traits: { aggression: 0.3 }
  triggers:
    - { on: kill, effects: [{ type: mana, amount: 10, to: self }] }

- id: short-sermon
  name: Short Sermon
  description: Mend is cast half a second faster.
  class: priest
  level: 6
  icon: healing
  traits: { sociability: 0.3 }
  changes:
    - { ability: mend, castSeconds: -0.5 }

- id: abiding-grace
  name: Abiding Grace
  description: Lingering Grace heals 10% more.
  class: priest
  level: 6
  icon: heart-plus
  traits: { diligence: 0.3 }
  changes:
    - { ability: lingering-grace, power: 0.1 }

- id: soap-and-water
  name: Soap and Water
  description: Clean Slate also heals for 70% of your power.
  class: priest
  level: 26
  icon: dew
  traits: { diligence: 0.3 }
  changes:
    - { ability: clean-slate, effects: [{ type: heal, power: 0.7 }] }

- id: unburdened
  name: Unburdened
  description: Clean Slate costs no mana, and the ally walks 30% faster for 2 seconds.
  class: priest
  level: 26
  icon: dew
  traits: { curiosity: 0.3 }
  changes:
    - { ability: clean-slate, mana: -3, effects: [{ type: aura, aura: unburdened, seconds: 2 }] }

- id: thick-veil
  name: Thick Veil
  description: Veil of Light soaks up 50% more.
  class: priest
  level: 38
  icon: magic-shield
  traits: { diligence: 0.3 }
  changes:
    - { ability: veil-of-light, power: 0.5 }

- id: spare-veil
  name: Spare Veil
  description: Veil of Light costs 6 less mana and is ready 4 seconds sooner.
  class: priest
  level: 38
  icon: magic-shield
  traits: { sociability: 0.3 }
  changes:
    - { ability: veil-of-light, mana: -6, cooldownSeconds: -4 }

- id: discretion
  name: Discretion
  description: Turn the Other Heel is ready 10 seconds sooner.
  class: priest
  level: 46
  icon: winged-leg
  traits: { aggression: -0.3 }
  changes:
    - { ability: turn-the-other-heel, cooldownSeconds: -10 }

- id: hitched-robes
  name: Hitched Robes
  description: Turn the Other Heel takes harmful effects off you, and you walk 30% faster for 5 seconds.
  class: priest
  level: 46
  icon: winged-leg
  traits: { curiosity: 0.3 }
  changes:
    - { ability: turn-the-other-heel, effects: [{ type: dispel }, { type: aura, aura: unburdened }] }

- id: up-you-get
  name: Up You Get
  description: Rekindle is cast 2 seconds faster and costs 10 less mana.
  class: priest
  level: 54
  icon: angel-wings
  traits: { diligence: -0.3 }
  changes:
    - { ability: rekindle, castSeconds: -2, mana: -10 }

- id: good-as-new
  name: Good as New
  description: Rekindle also heals for 400% of your power and gives the ally 30 mana.
  class: priest
  level: 54
  icon: angel-wings
  traits: { sociability: 0.3 }
  changes:
    - { ability: rekindle, effects: [{ type: heal, power: 4 }, { type: mana, amount: 30 }] }

- id: deep-prayer
  name: Deep Prayer
  description: Mend heals 25% more.
  class: priest
  level: 62
  icon: healing
  traits: { diligence: 0.3 }
  changes:
    - { ability: mend, power: 0.25 }

- id: overheard
  name: Overheard
  description: Mend then heals the most hurt of your party for 110% of your power.
  class: priest
  level: 62
  icon: healing
  traits: { sociability: 0.3 }
  changes:
    - { ability: mend, effects: [{ type: heal, power: 1.1, to: weakest }] }

- id: not-yet
  name: Not Yet
  description: A hit that leaves you below 30% health heals you for 250% of your power, once in 90 seconds.
  class: priest
  level: 70
  icon: angel-wings
  traits: { aggression: 0.3 }
  triggers:
    - { on: hurt, everySeconds: 90, when: { below: 0.3 }, effects: [{ type: heal, power: 2.5, to: self }] }

- id: meek
  name: Meek
  description: Your damage causes 30% less threat, and you have 5% more armour.
  class: priest
  level: 70
  icon: magic-shield
  traits: { aggression: -0.3 }
  stats: { threat: -0.3, armour: 0.05 }

- id: free-grace
  name: Free Grace
  description: Lingering Grace costs 3 less mana.
  class: priest
  level: 82
  icon: heart-plus
  traits: { diligence: 0.3 }
  changes:
    - { ability: lingering-grace, mana: -3 }

- id: prompt-grace
  name: Prompt Grace
  description: Lingering Grace also heals for 100% of your power at once.
  class: priest
  level: 82
  icon: heart-plus
  traits: { diligence: -0.3 }
  changes:
    - { ability: lingering-grace, effects: [{ type: heal, power: 1 }] }

# Shepherd

- id: vow-of-patience
  name: Vow of Patience
  description: Smite costs no mana and deals 20% more damage, but needs 6 seconds to be ready again.
  class: priest
  spec: shepherd
  level: 16
  icon: sunbeams
  traits: { diligence: 0.3 }
  changes:
    - { ability: smite, mana: -10, cooldownSeconds: 6, power: 0.2 }

- id: vow-of-brevity
  name: Vow of Brevity
  description: Smite costs no mana and takes no time to cast, but needs 6 seconds to be ready again.
  class: priest
  spec: shepherd
  level: 16
  icon: sunbeams
  traits: { diligence: -0.3 }
  changes:
    - { ability: smite, mana: -10, cooldownSeconds: 6, castSeconds: -1.5 }

- id: heartfelt
  name: Heartfelt
  description: Quick Prayer heals 30% more.
  class: priest
  spec: shepherd
  level: 34
  icon: open-palm
  traits: { sociability: 0.3 }
  changes:
    - { ability: quick-prayer, power: 0.3 }

- id: by-heart
  name: By Heart
  description: Quick Prayer costs 3 less mana.
  class: priest
  spec: shepherd
  level: 34
  icon: open-palm
  traits: { diligence: 0.3 }
  changes:
    - { ability: quick-prayer, mana: -3 }

- id: raised-voice
  name: Raised Voice
  description: Stern Word deals 70% more damage.
  class: priest
  spec: shepherd
  level: 50
  icon: pointing
  traits: { aggression: 0.3 }
  changes:
    - { ability: stern-word, power: 0.7 }

- id: nagging
  name: Nagging
  description: Stern Word is ready 3 seconds sooner.
  class: priest
  spec: shepherd
  level: 50
  icon: pointing
  traits: { sociability: 0.3 }
  changes:
    - { ability: stern-word, cooldownSeconds: -3 }

- id: second-verse
  name: Second Verse
  description: Evensong heals for another 60% of your power over 6 seconds.
  class: priest
  spec: shepherd
  level: 66
  icon: musical-notes
  traits: { sociability: 0.3 }
  changes:
    - { ability: evensong, effects: [{ type: aura, aura: second-verse }] }

- id: hummed
  name: Hummed
  description: Evensong takes no time to cast and costs 4 less mana.
  class: priest
  spec: shepherd
  level: 66
  icon: musical-notes
  traits: { sociability: -0.3 }
  changes:
    - { ability: evensong, castSeconds: -1.5, mana: -4 }

- id: waist-high
  name: Waist High
  description: Nettle Bed deals 60% more damage.
  class: priest
  spec: shepherd
  level: 78
  icon: high-grass
  traits: { aggression: 0.3 }
  changes:
    - { ability: nettle-bed, power: 0.6 }

- id: gone-to-seed
  name: Gone to Seed
  description: Nettle Bed deals 100% damage at once, and spreads to enemies near the target.
  class: priest
  spec: shepherd
  level: 78
  icon: high-grass
  traits: { curiosity: 0.3 }
  changes:
    - { ability: nettle-bed, effects: [{ type: damage, power: 1 }, { type: aura, aura: nettled, to: nearby }] }

- id: own-well
  name: Own Well
  description: Still Water is ready 20 seconds sooner.
  class: priest
  spec: shepherd
  level: 85
  icon: water-drop
  traits: { diligence: 0.3 }
  changes:
    - { ability: still-water, cooldownSeconds: -20 }

- id: runs-deep
  name: Runs Deep
  description: After Still Water your heals and shields are 30% stronger for 20 seconds.
  class: priest
  spec: shepherd
  level: 85
  icon: water-drop
  traits: { curiosity: 0.3 }
  changes:
    - { ability: still-water, effects: [{ type: aura, aura: refreshed }] }

# Torchbearer

- id: vow-of-warmth
  name: Vow of Warmth
  description: Smite costs no mana and heals the most hurt of your party for 40% of your power, but needs 6 seconds to be ready again.
  class: priest
  spec: torchbearer
  level: 16
  icon: sunbeams
  traits: { sociability: 0.3 }
  changes:
    - { ability: smite, mana: -10, cooldownSeconds: 6, effects: [{ type: heal, power: 0.4, to: weakest }] }

- id: vow-of-embers
  name: Vow of Embers
  description: Smite costs no mana and burns for 40% damage over 4 seconds, but needs 6 seconds to be ready again.
  class: priest
  spec: torchbearer
  level: 16
  icon: sunbeams
  traits: { aggression: 0.3 }
  changes:
    - { ability: smite, mana: -10, cooldownSeconds: 6, effects: [{ type: aura, aura: burn, seconds: 4, power: 0.1 }] }

- id: storm-lantern
  name: Storm Lantern
  description: Cupped Flame soaks up 20% more.
  class: priest
  spec: torchbearer
  level: 34
  icon: candle-light
  traits: { diligence: 0.3 }
  changes:
    - { ability: cupped-flame, power: 0.2 }

- id: warm-hands
  name: Warm Hands
  description: Cupped Flame also heals for 50% of your power.
  class: priest
  spec: torchbearer
  level: 34
  icon: candle-light
  traits: { sociability: 0.3 }
  changes:
    - { ability: cupped-flame, effects: [{ type: heal, power: 0.5 }] }

- id: burning-glass
  name: Burning Glass
  description: Warming Ray deals and heals 50% more.
  class: priest
  spec: torchbearer
  level: 50
  icon: sun-radiations
  traits: { curiosity: 0.3 }
  changes:
    - { ability: warming-ray, power: 0.5 }

- id: follow-the-mark
  name: Follow the Mark
  description: Against an enemy with your Brand, Warming Ray deals another 45% damage and heals for another 25%.
  class: priest
  spec: torchbearer
  level: 50
  icon: sun-radiations
  traits: { diligence: 0.3 }
  changes:
    - ability: warming-ray
      effects:
        - { type: damage, power: 0.45, when: { targetHas: branded } }
        - { type: heal, power: 0.25, to: weakest, when: { targetHas: branded } }

- id: another-log
  name: Another Log
  description: Hearthlight heals and soaks up 30% more.
  class: priest
  spec: torchbearer
  level: 66
  icon: fireplace
  traits: { sociability: 0.3 }
  changes:
    - { ability: hearthlight, power: 0.3 }

- id: banked-fire
  name: Banked Fire
  description: Hearthlight costs 5 less mana.
  class: priest
  spec: torchbearer
  level: 66
  icon: fireplace
  traits: { diligence: 0.3 }
  changes:
    - { ability: hearthlight, mana: -5 }

- id: chain-of-beacons
  name: Chain of Beacons
  description: Beacon Fire is ready 6 seconds sooner.
  class: priest
  spec: torchbearer
  level: 78
  icon: lighthouse
  traits: { diligence: 0.3 }
  changes:
    - { ability: beacon-fire, cooldownSeconds: -6 }

- id: pitch-and-straw
  name: Pitch and Straw
  description: Beacon Fire takes no time to cast, and deals and heals 30% more.
  class: priest
  spec: torchbearer
  level: 78
  icon: lighthouse
  traits: { aggression: 0.3 }
  changes:
    - { ability: beacon-fire, castSeconds: -1.5, power: 0.3 }

- id: tireless
  name: Tireless
  description: Burning Zeal is ready 20 seconds sooner.
  class: priest
  spec: torchbearer
  level: 85
  icon: fire-silhouette
  traits: { aggression: 0.3 }
  changes:
    - { ability: burning-zeal, cooldownSeconds: -20 }

- id: midsummer
  name: Midsummer
  description: High Noon costs no mana and is ready 45 seconds sooner.
  class: priest
  spec: torchbearer
  level: 85
  icon: striped-sun
  traits: { sociability: 0.3 }
  changes:
    - { ability: high-noon, cooldownSeconds: -45, mana: -10 }

# Doomsayer

- id: two-ravens
  name: Two Ravens
  description: Ill Omen deals 40% more damage.
  class: priest
  spec: doomsayer
  level: 34
  icon: raven
  traits: { diligence: 0.3 }
  changes:
    - { ability: ill-omen, power: 0.4 }

- id: bad-for-everyone
  name: Bad for Everyone
  description: Ill Omen deals 80% damage at once to an enemy with your Creeping Dread, and 80% over 10 seconds to those near the target.
  class: priest
  spec: doomsayer
  level: 34
  icon: raven
  traits: { sociability: 0.3 }
  changes:
    - ability: ill-omen
      effects:
        - { type: damage, power: 0.8, when: { targetHas: creeping-dread } }
        - { type: aura, aura: burn, power: 0.08, to: nearby, seconds: 10 }

- id: arrears
  name: Arrears
  description: Tithe deals and heals 80% more.
  class: priest
  spec: doomsayer
  level: 50
  icon: heart-drop
  traits: { aggression: 0.3 }
  changes:
    - { ability: tithe, power: 0.8 }

- id: alms
  name: Alms
  description: Tithe deals another 65% damage, and heals the most hurt of your party for 60% of your power.
  class: priest
  spec: doomsayer
  level: 50
  icon: heart-drop
  traits: { sociability: 0.3 }
  changes:
    - { ability: tithe, effects: [{ type: damage, power: 0.65 }, { type: heal, power: 0.6, to: weakest }] }

- id: cold-sweat
  name: Cold Sweat
  description: Creeping Dread deals 60% more damage.
  class: priest
  spec: doomsayer
  level: 66
  icon: evil-eyes
  traits: { diligence: 0.3 }
  changes:
    - { ability: creeping-dread, power: 0.6 }

- id: sudden-dread
  name: Sudden Dread
  description: Creeping Dread deals 65% damage at once and adds 2 stacks.
  class: priest
  spec: doomsayer
  level: 66
  icon: evil-eyes
  traits: { aggression: 0.3 }
  changes:
    - { ability: creeping-dread, effects: [{ type: damage, power: 0.65 }, { type: aura, aura: creeping-dread }] }

- id: busy-sexton
  name: Busy Sexton
  description: Knell costs 2 less mana and is ready 5 seconds sooner.
  class: priest
  spec: doomsayer
  level: 78
  icon: gong
  traits: { diligence: 0.3 }
  changes:
    - { ability: knell, cooldownSeconds: -5, mana: -2 }

- id: heard-for-miles
  name: Heard for Miles
  description: Knell deals 40% more damage, and 80% to enemies near the target.
  class: priest
  spec: doomsayer
  level: 78
  icon: gong
  traits: { sociability: 0.3 }
  changes:
    - { ability: knell, power: 0.4, effects: [{ type: damage, power: 0.8, to: nearby }] }

- id: smug
  name: Smug
  description: Told You So deals 40% more damage.
  class: priest
  spec: doomsayer
  level: 85
  icon: grim-reaper
  traits: { sociability: -0.3 }
  changes:
    - { ability: told-you-so, power: 0.4 }

- id: the-end-is-nigh
  name: The End Is Nigh
  description: Darkest Hour is ready 25 seconds sooner.
  class: priest
  spec: doomsayer
  level: 85
  icon: eclipse
  traits: { curiosity: 0.3 }
  changes:
    - { ability: darkest-hour, cooldownSeconds: -25 }
