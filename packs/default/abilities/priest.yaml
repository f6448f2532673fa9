# Every priest. The first five have the keys 1 to 5.

- id: smite
  name: Smite
  description: Calls a shaft of light down on the enemy.
  class: priest
  level: 1
  icon: sunbeams
  visual: holy
  target: enemy
  range: 8
  mana: 10
  castSeconds: 1.5
  effects:
    - { type: damage, power: 2 }
  hints:
    - { priority: 1 }

- id: mend
  name: Mend
  description: A slow prayer that closes deep wounds.
  class: priest
  level: 1
  icon: healing
  visual: heal
  target: ally
  range: 10
  mana: 20
  castSeconds: 2
  effects:
    - { type: heal, power: 4.5 }
  hints:
    - { for: heal, priority: 6, when: { targetBelow: 0.5 } }
    - { for: heal, priority: 1, when: { targetBelow: 0.68 } }

- id: lingering-grace
  name: Lingering Grace
  description: Heals a little every second for 10 seconds.
  class: priest
  level: 4
  icon: heart-plus
  visual: heal
  target: ally
  range: 10
  mana: 15
  cooldownSeconds: 6
  effects:
    - { type: aura, aura: renew, seconds: 10, power: 0.4 }
  hints:
    - { for: heal, priority: 2, when: { targetBelow: 0.88, targetLacks: renew } }

- id: rekindle
  name: Rekindle
  description: Brings a fallen ally back to life.
  class: priest
  level: 8
  icon: angel-wings
  visual: holy
  target: fallen
  range: 8
  mana: 25
  castSeconds: 4
  cooldownSeconds: 10
  effects:
    - { type: revive }

- id: veil-of-light
  name: Veil of Light
  description: Wraps an ally in light that soaks up damage for 12 seconds.
  class: priest
  level: 14
  icon: magic-shield
  visual: ward
  target: ally
  range: 10
  mana: 20
  cooldownSeconds: 15
  effects:
    - { type: aura, aura: shield, seconds: 12, power: 3.5 }
  hints:
    - { for: heal, priority: 3, when: { targetBelow: 0.6 } }

- id: clean-slate
  name: Clean Slate
  description: Takes poisons, curses and other harmful effects off an ally. No questions asked.
  class: priest
  level: 10
  icon: dew
  visual: cleanse
  target: ally
  range: 10
  mana: 3
  cooldownSeconds: 4
  effects:
    - { type: dispel }
  hints:
    - { for: dispel }

- id: turn-the-other-heel
  name: Turn the Other Heel
  description: Carries you 6 tiles away from your enemy, or ahead if you have none.
  class: priest
  level: 22
  icon: winged-leg
  visual: leap
  target: self
  cooldownSeconds: 25
  effects:
    - { type: move, how: away, tiles: 6 }
  hints:
    - { for: escape }

# Shepherd

- id: stern-word
  name: Stern Word
  description: Deals 110% damage, and costs nothing but your good mood.
  class: priest
  spec: shepherd
  level: 3
  icon: pointing
  visual: holy
  target: enemy
  range: 8
  cooldownSeconds: 6
  effects:
    - { type: damage, power: 1.1 }
  hints:
    - { priority: 8 }

- id: quick-prayer
  name: Quick Prayer
  description: Heals an ally for 280% of your power at once.
  class: priest
  spec: shepherd
  level: 12
  icon: open-palm
  visual: heal
  target: ally
  range: 10
  mana: 10
  cooldownSeconds: 8
  effects:
    - { type: heal, power: 2.8 }
  hints:
    - { for: heal, priority: 7, when: { targetBelow: 0.72 } }

- id: watch-over
  name: Watch Over
  description: For 15 seconds, being hit heals the ally for 100% of their own power, at most every 3 seconds.
  class: priest
  spec: shepherd
  level: 18
  icon: shepherds-crook
  visual: ward
  target: ally
  range: 10
  mana: 10
  cooldownSeconds: 15
  effects:
    - { type: aura, aura: watched-over }
  hints:
    - { for: heal, priority: 4, when: { targetBelow: 0.88 } }

- id: evensong
  name: Evensong
  description: Heals your party within 14 tiles for 180% of your power.
  class: priest
  spec: shepherd
  level: 30
  icon: musical-notes
  visual: song
  target: party
  radius: 14
  mana: 20
  castSeconds: 1.5
  cooldownSeconds: 12
  effects:
    - { type: heal, power: 1.8 }
  hints:
    - { for: heal, priority: 8, when: { targetBelow: 0.8 }, targets: 3 }

- id: nettle-bed
  name: Nettle Bed
  description: Stings for 264% damage over 12 seconds. Every pasture has one.
  class: priest
  spec: shepherd
  level: 42
  icon: high-grass
  visual: thorns
  target: enemy
  range: 8
  cooldownSeconds: 12
  effects:
    - { type: aura, aura: nettled }
  hints:
    - { priority: 10 }

- id: still-water
  name: Still Water
  description: Gives you 30 mana.
  class: priest
  spec: shepherd
  level: 58
  icon: water-drop
  visual: cleanse
  target: self
  cooldownSeconds: 60
  effects:
    - { type: mana, amount: 30 }
  hints:
    - { priority: 30, when: { manaBelow: 65 } }
    - { for: heal, priority: 1, when: { manaBelow: 20 } }

- id: gather-the-flock
  name: Gather the Flock
  description: Heals your party within 14 tiles for 250% of your power, and for 160% more over 8 seconds.
  class: priest
  spec: shepherd
  level: 74
  icon: three-friends
  visual: heal
  target: party
  radius: 14
  mana: 10
  cooldownSeconds: 120
  effects:
    - { type: heal, power: 2.5 }
    - { type: aura, aura: in-the-fold }
  hints:
    - { for: heal, priority: 10, when: { targetBelow: 0.5 }, targets: 2 }
    - { for: heal, priority: 9, when: { targetBelow: 0.25 } }

# Torchbearer

- id: warming-ray
  name: Warming Ray
  description: Deals 100% damage, and heals the most hurt of your party for 40% of your power.
  class: priest
  spec: torchbearer
  level: 3
  icon: sun-radiations
  visual: beam
  target: enemy
  range: 8
  cooldownSeconds: 6
  effects:
    - { type: damage, power: 1 }
    - { type: heal, power: 0.4, to: weakest }
  hints:
    - { priority: 12 }

- id: cupped-flame
  name: Cupped Flame
  description: Shields an ally for 260% of your power for 15 seconds.
  class: priest
  spec: torchbearer
  level: 12
  icon: candle-light
  visual: ward
  target: ally
  range: 10
  mana: 10
  cooldownSeconds: 8
  effects:
    - { type: aura, aura: cupped-flame }
  hints:
    - { for: heal, priority: 7, when: { targetBelow: 0.88 } }

- id: brand
  name: Brand
  description: Burns for 180% damage over 12 seconds, and heals the most hurt of your party for 70% of your power.
  class: priest
  spec: torchbearer
  level: 18
  icon: torch
  visual: fire
  target: enemy
  range: 8
  cooldownSeconds: 12
  effects:
    - { type: aura, aura: branded }
    - { type: heal, power: 0.7, to: weakest }
  hints:
    - { priority: 10 }

- id: hearthlight
  name: Hearthlight
  description: Heals your party within 14 tiles for 110% of your power, and shields each for 60%.
  class: priest
  spec: torchbearer
  level: 30
  icon: fireplace
  visual: heal
  target: party
  radius: 14
  mana: 20
  cooldownSeconds: 12
  effects:
    - { type: heal, power: 1.1 }
    - { type: aura, aura: hearthlight }
  hints:
    - { for: heal, priority: 8, when: { targetBelow: 0.8 }, targets: 3 }

- id: beacon-fire
  name: Beacon Fire
  description: Deals 290% damage, and heals the most hurt of your party for 150% of your power.
  class: priest
  spec: torchbearer
  level: 42
  icon: lighthouse
  visual: holy
  target: enemy
  range: 8
  castSeconds: 1.5
  cooldownSeconds: 15
  effects:
    - { type: damage, power: 2.9 }
    - { type: heal, power: 1.5, to: weakest }
  hints:
    - { priority: 11 }

- id: burning-zeal
  name: Burning Zeal
  description: For 15 seconds each of your hits heals the most hurt of your party for 50% of your power.
  class: priest
  spec: torchbearer
  level: 58
  icon: fire-silhouette
  visual: frenzy
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: burning-zeal }
  hints:
    - { priority: 30 }

- id: high-noon
  name: High Noon
  description: Heals your party within 14 tiles for 200% of your power, and gives it 20% more armour for 10 seconds.
  class: priest
  spec: torchbearer
  level: 74
  icon: striped-sun
  visual: nova
  target: party
  radius: 14
  mana: 10
  cooldownSeconds: 120
  effects:
    - { type: heal, power: 2 }
    - { type: aura, aura: high-noon }
  hints:
    - { for: heal, priority: 10, when: { targetBelow: 0.5 }, targets: 2 }
    - { for: heal, priority: 9, when: { targetBelow: 0.25 } }

# Doomsayer

- id: ill-omen
  name: Ill Omen
  description: Deals 270% damage over 15 seconds.
  class: priest
  spec: doomsayer
  level: 3
  icon: raven
  visual: shadow
  target: enemy
  range: 8
  mana: 8
  effects:
    - { type: aura, aura: ill-omen }
  hints:
    - { priority: 16, when: { targetLacks: ill-omen } }

- id: tithe
  name: Tithe
  description: Deals 100% damage and heals you for 40% of your power. An enemy under your Ill Omen also pays 4 mana to you.
  class: priest
  spec: doomsayer
  level: 9
  icon: heart-drop
  visual: drain
  target: enemy
  range: 8
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 1 }
    - { type: heal, power: 0.4, to: self }
    - { type: mana, amount: 4, to: self, when: { targetHas: ill-omen } }
  hints:
    - { priority: 9 }

- id: creeping-dread
  name: Creeping Dread
  description: Deals 100% damage over 20 seconds, and stacks up to 3 times.
  class: priest
  spec: doomsayer
  level: 18
  icon: evil-eyes
  visual: shadow
  target: enemy
  range: 8
  cooldownSeconds: 5
  effects:
    - { type: aura, aura: creeping-dread }
  hints:
    - { priority: 14, when: { targetLacks: creeping-dread } }
    - { priority: 7 }

- id: knell
  name: Knell
  description: Deals 250% damage to an enemy with 3 stacks of your Creeping Dread.
  class: priest
  spec: doomsayer
  level: 30
  icon: gong
  visual: shadow
  target: enemy
  range: 8
  mana: 5
  cooldownSeconds: 15
  requires: { targetHas: creeping-dread, stacks: 3 }
  effects:
    - { type: damage, power: 2.5 }
  hints:
    - { priority: 18 }

- id: poisoned-rumour
  name: Poisoned Rumour
  description: Deals 276% damage over 12 seconds. Enemies near the target hear of it, and take 120%.
  class: priest
  spec: doomsayer
  level: 42
  icon: snake-tongue
  visual: poison
  target: enemy
  range: 8
  mana: 5
  cooldownSeconds: 20
  effects:
    - { type: aura, aura: rumour }
    - { type: aura, aura: rumour, power: 0.1, to: nearby }
  hints:
    - { priority: 15 }

- id: darkest-hour
  name: Darkest Hour
  description: You deal 30% more damage for 15 seconds, with curses that you have already laid too.
  class: priest
  spec: doomsayer
  level: 58
  icon: eclipse
  visual: frenzy
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: darkest-hour }
  hints:
    - { priority: 13, when: { targetHas: ill-omen } }

- id: told-you-so
  name: Told You So
  description: Deals 110% damage for each of your Ill Omen, Creeping Dread and Poisoned Rumour on the enemy.
  class: priest
  spec: doomsayer
  level: 74
  icon: grim-reaper
  visual: shadow
  target: enemy
  range: 8
  cooldownSeconds: 20
  effects:
    - { type: damage, power: 1.1, when: { targetHas: ill-omen } }
    - { type: damage, power: 1.1, when: { targetHas: creeping-dread } }
    - { type: damage, power: 1.1, when: { targetHas: rumour } }
  hints:
    - { priority: 17, when: { targetHas: rumour } }
