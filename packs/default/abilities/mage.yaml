# Every mage. The first five have the keys 1 to 5.

- id: fireball
  name: Fireball
  description: Hurls a ball of flame that burns on for 4 seconds.
  class: mage
  level: 1
  icon: fireball
  visual: fire
  target: enemy
  range: 9
  mana: 15
  castSeconds: 2
  effects:
    - { type: damage, power: 2 }
    - { type: aura, aura: burn, seconds: 4, power: 0.15 }
  hints:
    - { priority: 2 }

- id: frost-bolt
  name: Frost Bolt
  description: A shard of ice that slows the enemy for 5 seconds.
  class: mage
  level: 1
  icon: ice-bolt
  visual: frost
  target: enemy
  range: 9
  mana: 10
  castSeconds: 1
  cooldownSeconds: 6
  effects:
    - { type: damage, power: 1.4 }
    - { type: aura, aura: slow, seconds: 5, power: 0.4 }
  hints:
    - { priority: 11, when: { has: wintry } }
    - { priority: 3, when: { targetBeyond: 3, targetAbove: 0.9, targetLacks: slow } }

- id: rime-ring
  name: Rime Ring
  description: Freezes the enemies around you to the ground for 4 seconds.
  class: mage
  level: 5
  icon: frozen-orb
  visual: nova
  target: around
  radius: 4
  mana: 18
  cooldownSeconds: 18
  effects:
    - { type: damage, power: 0.6 }
    - { type: aura, aura: root, seconds: 4 }
  hints:
    - { priority: 12, when: { below: 0.7 } }
    - { for: escape, priority: 2 }

- id: mirror-ward
  name: Mirror Ward
  description: A shell of bright air that soaks up damage for 15 seconds.
  class: mage
  level: 10
  icon: magic-shield
  visual: ward
  target: self
  mana: 20
  cooldownSeconds: 25
  effects:
    - { type: aura, aura: shield, seconds: 15, power: 3 }
  hints:
    - { for: heal, priority: 2, when: { below: 0.7 } }

- id: forked-lightning
  name: Forked Lightning
  description: Strikes the enemy and all who stand too near it.
  class: mage
  level: 18
  icon: lightning-arc
  visual: lightning
  target: enemy
  range: 9
  radius: 3
  mana: 25
  castSeconds: 1.5
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 2.2 }
  hints:
    - { priority: 22, targets: 2 }

- id: hush
  name: Hush
  description: Breaks off what the enemy is casting. You learned it from a librarian.
  class: mage
  level: 8
  icon: silence
  visual: spark
  target: enemy
  range: 9
  cooldownSeconds: 15
  effects:
    - { type: interrupt }
  hints:
    - { for: interrupt }

- id: elsewhere
  name: Elsewhere
  description: Puts you 7 tiles away from your enemy, or ahead if you have none.
  class: mage
  level: 14
  icon: misdirection
  visual: leap
  target: self
  cooldownSeconds: 20
  effects:
    - { type: move, how: away, tiles: 7 }
  hints:
    - { for: escape, priority: 3 }

- id: unravel
  name: Unravel
  description: Finds the loose end of the helpful effects on an enemy, and pulls them off.
  class: mage
  level: 22
  icon: swirl-string
  visual: cleanse
  target: enemy
  range: 9
  cooldownSeconds: 8
  effects:
    - { type: dispel }
  hints:
    - { for: dispel }

# Pyromancer

- id: flashover
  name: Flashover
  description: Spends a Flashpoint to deal 110% damage at once.
  class: mage
  spec: pyromancer
  level: 3
  icon: flame
  visual: fire
  target: enemy
  range: 9
  requires: { has: flashpoint }
  effects:
    - { type: consume, aura: flashpoint, to: self }
    - { type: damage, power: 1.1 }
  hints:
    - { priority: 20 }

- id: singe
  name: Singe
  description: Deals 70% damage, mostly to eyebrows.
  class: mage
  spec: pyromancer
  level: 9
  icon: match-head
  visual: spark
  target: enemy
  range: 9
  cooldownSeconds: 8
  effects:
    - { type: damage, power: 0.7 }
  hints:
    - { priority: 1 }

- id: smoulder
  name: Smoulder
  description: Burns for 180% damage over 12 seconds.
  class: mage
  spec: pyromancer
  level: 20
  icon: burning-dot
  visual: fire
  target: enemy
  range: 9
  mana: 5
  cooldownSeconds: 12
  effects:
    - { type: aura, aura: smouldering }
  hints:
    - { priority: 15 }

- id: bellows
  name: Bellows
  description: Gives you 25 mana and a Flashpoint.
  class: mage
  spec: pyromancer
  level: 30
  icon: furnace
  visual: wind
  target: self
  cooldownSeconds: 45
  effects:
    - { type: mana, amount: 25 }
    - { type: aura, aura: flashpoint }
  hints:
    - { priority: 14, when: { manaBelow: 60, lacks: flashpoint } }

- id: falling-star
  name: Falling Star
  description: Deals 320% damage, and 120% to enemies near the target. They may make a wish.
  class: mage
  spec: pyromancer
  level: 42
  icon: burning-meteor
  visual: meteor
  target: enemy
  range: 9
  mana: 5
  castSeconds: 2
  cooldownSeconds: 25
  effects:
    - { type: damage, power: 3.2 }
    - { type: damage, power: 1.2, to: nearby }
  hints:
    - { priority: 16 }

- id: white-heat
  name: White Heat
  description: For 15 seconds your chance of a critical hit is 40 points higher.
  class: mage
  spec: pyromancer
  level: 58
  icon: heat-haze
  visual: frenzy
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: white-heat }
  hints:
    - { priority: 30 }

- id: bonfire
  name: Bonfire
  description: Deals 280% damage to an enemy that smoulders, and gives you a Flashpoint.
  class: mage
  spec: pyromancer
  level: 74
  icon: pyre
  visual: fire
  target: enemy
  range: 9
  cooldownSeconds: 24
  requires: { targetHas: smouldering }
  effects:
    - { type: damage, power: 2.8 }
    - { type: aura, aura: flashpoint, to: self }
  hints:
    - { priority: 17 }

# Icewright

- id: icicle
  name: Icicle
  description: Deals 50% damage, and spends Hoarfrost on another 70%. You are Wintry for 20 seconds, with 3% more armour.
  class: mage
  spec: icewright
  level: 3
  icon: stalactites
  visual: shard
  target: enemy
  range: 9
  cooldownSeconds: 6
  effects:
    - { type: damage, power: 0.5 }
    - { type: damage, power: 0.7, when: { has: hoarfrost } }
    - { type: consume, aura: hoarfrost, to: self }
    - { type: aura, aura: wintry, to: self }
  hints:
    - { priority: 12, when: { has: hoarfrost } }
    - { priority: 2.5, when: { lacks: wintry } }
    - { priority: 1 }

- id: thin-ice
  name: Thin Ice
  description: Freezes the enemy for 120% damage over 10 seconds.
  class: mage
  spec: icewright
  level: 9
  icon: shattered-glass
  visual: frost
  target: enemy
  range: 9
  mana: 4
  cooldownSeconds: 14
  effects:
    - { type: aura, aura: thin-ice }
  hints:
    - { priority: 15 }

- id: icebreaker
  name: Icebreaker
  description: Deals 150% damage to an enemy on your Thin Ice, and 50% to those near it. A good way to meet people.
  class: mage
  spec: icewright
  level: 20
  icon: hammer-break
  visual: shard
  target: enemy
  range: 9
  mana: 4
  cooldownSeconds: 12
  requires: { targetHas: thin-ice }
  effects:
    - { type: damage, power: 1.5 }
    - { type: damage, power: 0.5, to: nearby }
  hints:
    - { priority: 18 }

- id: snowed-in
  name: Snowed In
  description: For 6 seconds you take half damage, and enemies within 3 tiles walk at half speed.
  class: mage
  spec: icewright
  level: 30
  icon: frozen-block
  visual: ward
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: guard, seconds: 6, power: 0.5 }
    - { type: aura, aura: slow, seconds: 6, power: 0.5, to: nearby }
  hints:
    - { for: heal, priority: 3, when: { below: 0.4 } }

- id: hailstones
  name: Hailstones
  description: Deals 240% damage, and 100% to enemies near the target.
  class: mage
  spec: icewright
  level: 42
  icon: ice-cubes
  visual: volley
  target: enemy
  range: 9
  cooldownSeconds: 20
  effects:
    - { type: damage, power: 2.4 }
    - { type: damage, power: 1, to: nearby }
  hints:
    - { priority: 14 }

- id: long-winter
  name: Long Winter
  description: For 15 seconds you deal 15% more damage, and each Icicle makes Frost Bolt ready and gives you 5 mana.
  class: mage
  spec: icewright
  level: 58
  icon: snowflake-1
  visual: nova
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: long-winter }
    - { type: refresh, ability: frost-bolt, to: self }
  hints:
    - { priority: 30 }

- id: avalanche
  name: Avalanche
  description: Buries an enemy on your Thin Ice for 450% damage, and leaves you Hoarfrost.
  class: mage
  spec: icewright
  level: 74
  icon: falling-rocks
  visual: meteor
  target: enemy
  range: 9
  castSeconds: 2
  cooldownSeconds: 28
  requires: { targetHas: thin-ice }
  effects:
    - { type: damage, power: 4.5 }
    - { type: aura, aura: hoarfrost, to: self }
  hints:
    - { priority: 17 }

# Stormbinder

- id: crackle
  name: Crackle
  description: Deals 40% damage and gives you 1 Charge. Each Charge, up to 4, is 2% more haste.
  class: mage
  spec: stormbinder
  level: 3
  icon: electric
  visual: spark
  target: enemy
  range: 9
  cooldownSeconds: 4
  effects:
    - { type: damage, power: 0.4 }
    - { type: aura, aura: charge, to: self }
  hints:
    - { priority: 13 }

- id: arc
  name: Arc
  description: Deals 45% damage for each Charge, and 15% for each to enemies near the target. You keep the Charge.
  class: mage
  spec: stormbinder
  level: 9
  icon: focused-lightning
  visual: lightning
  target: enemy
  range: 9
  mana: 5
  cooldownSeconds: 10
  requires: { has: charge }
  effects:
    - { type: damage, power: 0.45, perStack: charge }
    - { type: damage, power: 0.15, perStack: charge, to: nearby }
  hints:
    - { priority: 12, when: { has: charge, stacks: 2 } }

- id: tailwind
  name: Tailwind
  description: For 15 seconds your party walks 20% faster, and its chance of a critical hit is 5 points higher. You gain 2 Charge.
  class: mage
  spec: stormbinder
  level: 20
  icon: windy-stripes
  visual: wind
  target: party
  radius: 12
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: tailwind }
    - { type: aura, aura: charge, stacks: 2, to: self }
  hints:
    - { priority: 28, when: { lacks: tailwind } }

- id: gust
  name: Gust
  description: Blows an enemy 5 tiles back and halves its speed for 4 seconds. Bosses only lose their hats.
  class: mage
  spec: stormbinder
  level: 30
  icon: wind-slap
  visual: wind
  target: enemy
  range: 5
  mana: 5
  cooldownSeconds: 25
  effects:
    - { type: move, how: push, tiles: 5 }
    - { type: aura, aura: slow, seconds: 4, power: 0.5 }
  hints:
    - { for: escape, priority: 4 }

- id: ball-lightning
  name: Ball Lightning
  description: Follows you for 15 seconds, and adds 30% damage to each of your hits.
  class: mage
  spec: stormbinder
  level: 42
  icon: thunderball
  visual: spark
  target: self
  cooldownSeconds: 30
  effects:
    - { type: aura, aura: ball-lightning }
  hints:
    - { priority: 25 }

- id: lightning-rod
  name: Lightning Rod
  description: Deals 230% damage, and gives you 4 Charge and 15 mana. Do not try this at home.
  class: mage
  spec: stormbinder
  level: 58
  icon: lightning-helix
  visual: beam
  target: enemy
  range: 9
  cooldownSeconds: 40
  effects:
    - { type: damage, power: 2.3 }
    - { type: aura, aura: charge, stacks: 4, to: self }
    - { type: mana, amount: 15, to: self }
  hints:
    - { priority: 20 }

- id: cloudburst
  name: Cloudburst
  description: Deals 85% damage for each Charge. You keep the Charge.
  class: mage
  spec: stormbinder
  level: 74
  icon: lightning-storm
  visual: lightning
  target: enemy
  range: 9
  castSeconds: 1.5
  cooldownSeconds: 24
  requires: { has: charge }
  effects:
    - { type: damage, power: 0.85, perStack: charge }
  hints:
    - { priority: 19, when: { has: charge, stacks: 4 } }
