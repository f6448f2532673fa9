# Every mage

- id: waste-not
  name: Waste Not
  description: Each kill gives you 10 mana.
  class: mage
  level: 6
  icon: fireball
  traits: { aggression: 0.3 }
  triggers:
    - { on: kill, effects: [{ type: mana, amount: 10, to: self }] }

- id: early-frost
  name: Early Frost
  description: Rime Ring costs 10 less mana and is ready 3 seconds sooner.
  class: mage
  level: 6
  icon: frozen-orb
  traits: { aggression: -0.3 }
  changes:
    - { ability: rime-ring, mana: -10, cooldownSeconds: -3 }

- id: cold-draught
  name: Cold Draught
  description: Frost Bolt also slows enemies near the target, and deals 30% damage to them.
  class: mage
  level: 6
  icon: ice-bolt
  traits: { curiosity: 0.3 }
  changes:
    - ability: frost-bolt
      effects:
        - { type: damage, power: 0.3, to: nearby }
        - { type: aura, aura: slow, seconds: 5, power: 0.4, to: nearby }

- id: restless
  name: Restless
  description: Elsewhere is ready 8 seconds sooner.
  class: mage
  level: 26
  icon: misdirection
  traits: { curiosity: 0.3 }
  changes:
    - { ability: elsewhere, cooldownSeconds: -8 }

- id: travel-light
  name: Travel Light
  description: Elsewhere leaves harmful effects behind.
  class: mage
  level: 26
  icon: misdirection
  traits: { diligence: 0.3 }
  changes:
    - { ability: elsewhere, effects: [{ type: dispel }] }

- id: double-glazing
  name: Double Glazing
  description: Mirror Ward soaks up 40% more.
  class: mage
  level: 38
  icon: magic-shield
  traits: { aggression: -0.3 }
  changes:
    - { ability: mirror-ward, power: 0.4 }

- id: pocket-mirror
  name: Pocket Mirror
  description: Mirror Ward costs 15 less mana.
  class: mage
  level: 38
  icon: magic-shield
  traits: { diligence: 0.3 }
  changes:
    - { ability: mirror-ward, mana: -15 }

- id: reading-room
  name: Reading Room
  description: Hush is ready 4 seconds sooner.
  class: mage
  level: 46
  icon: silence
  traits: { diligence: 0.3 }
  changes:
    - { ability: hush, cooldownSeconds: -4 }

- id: late-fee
  name: Late Fee
  description: Hush takes 15 mana from the enemy and gives you 8.
  class: mage
  level: 46
  icon: silence
  traits: { aggression: 0.3 }
  changes:
    - { ability: hush, effects: [{ type: mana, amount: -15 }, { type: mana, amount: 8, to: self }] }

- id: least-resistance
  name: Least Resistance
  description: Forked Lightning costs 10 less mana.
  class: mage
  level: 54
  icon: lightning-arc
  traits: { diligence: 0.3 }
  changes:
    - { ability: forked-lightning, mana: -10 }

- id: more-prongs
  name: More Prongs
  description: Forked Lightning deals 25% more damage and reaches 1 tile farther.
  class: mage
  level: 54
  icon: lightning-arc
  traits: { aggression: 0.3 }
  changes:
    - { ability: forked-lightning, power: 0.25, radius: 1 }

- id: nimble-fingers
  name: Nimble Fingers
  description: Unravel is ready 3 seconds sooner.
  class: mage
  level: 62
  icon: swirl-string
  traits: { diligence: 0.3 }
  changes:
    - { ability: unravel, cooldownSeconds: -3 }

- id: tangled
  name: Tangled
  description: Unravel also slows the enemy by 40% for 3 seconds.
  class: mage
  level: 62
  icon: swirl-string
  traits: { curiosity: 0.3 }
  changes:
    - { ability: unravel, effects: [{ type: aura, aura: slow, seconds: 3, power: 0.4 }] }

- id: small-print
  name: Small Print
  description: A hit that leaves you below 30% health shields you for 200% of your power and makes Elsewhere ready, once in 90 seconds.
  class: mage
  level: 70
  icon: magic-shield
  traits: { diligence: 0.3 }
  triggers:
    - on: hurt
      everySeconds: 90
      when: { below: 0.3 }
      effects:
        - { type: aura, aura: small-print, to: self }
        - { type: refresh, ability: elsewhere, to: self }

- id: who-me
  name: Who, Me
  description: Your damage causes 30% less threat, and you have 5% more health.
  class: mage
  level: 70
  icon: silence
  traits: { aggression: -0.3 }
  stats: { threat: -0.3, health: 0.05 }

- id: quick-match
  name: Quick Match
  description: Fireball is cast half a second faster.
  class: mage
  level: 82
  icon: fireball
  traits: { diligence: -0.3 }
  changes:
    - { ability: fireball, castSeconds: -0.5 }

- id: flying-sparks
  name: Flying Sparks
  description: Fireball also deals 50% damage to enemies near the target.
  class: mage
  level: 82
  icon: fireball
  traits: { aggression: 0.3 }
  changes:
    - { ability: fireball, effects: [{ type: damage, power: 0.5, to: nearby }] }

# Pyromancer

- id: backdraught
  name: Backdraught
  description: Flashover deals 30% more damage.
  class: mage
  spec: pyromancer
  level: 34
  icon: flame
  traits: { aggression: 0.3 }
  changes:
    - { ability: flashover, power: 0.3 }

- id: tinder
  name: Tinder
  description: Smoulder gives you a Flashpoint and 5 mana.
  class: mage
  spec: pyromancer
  level: 34
  icon: burning-dot
  traits: { curiosity: 0.3 }
  changes:
    - { ability: smoulder, effects: [{ type: aura, aura: flashpoint, to: self }, { type: mana, amount: 5, to: self }] }

- id: peat-fire
  name: Peat Fire
  description: Smoulder deals 50% more damage.
  class: mage
  spec: pyromancer
  level: 50
  icon: burning-dot
  traits: { diligence: 0.3 }
  changes:
    - { ability: smoulder, power: 0.5 }

- id: fanned-flames
  name: Fanned Flames
  description: Flashover deals another 60% damage to an enemy that smoulders.
  class: mage
  spec: pyromancer
  level: 50
  icon: flame
  traits: { aggression: 0.3 }
  changes:
    - { ability: flashover, effects: [{ type: damage, power: 0.6, when: { targetHas: smouldering } }] }

- id: bigger-star
  name: Bigger Star
  description: Falling Star deals 50% more damage.
  class: mage
  spec: pyromancer
  level: 66
  icon: burning-meteor
  traits: { aggression: 0.3 }
  changes:
    - { ability: falling-star, power: 0.5 }

- id: august-night
  name: August Night
  description: Falling Star is cast 1 second faster and is ready 7 seconds sooner.
  class: mage
  spec: pyromancer
  level: 66
  icon: burning-meteor
  traits: { curiosity: 0.3 }
  changes:
    - { ability: falling-star, cooldownSeconds: -7, castSeconds: -1 }

- id: never-cools
  name: Never Cools
  description: White Heat is ready 20 seconds sooner.
  class: mage
  spec: pyromancer
  level: 78
  icon: heat-haze
  traits: { aggression: 0.3 }
  changes:
    - { ability: white-heat, cooldownSeconds: -20 }

- id: forge-bellows
  name: Forge Bellows
  description: Bellows gives 10 more mana and makes Falling Star ready.
  class: mage
  spec: pyromancer
  level: 78
  icon: furnace
  traits: { diligence: 0.3 }
  changes:
    - ability: bellows
      effects:
        - { type: refresh, ability: falling-star, to: self }
        - { type: mana, amount: 10, to: self }

- id: old-furniture
  name: Old Furniture
  description: Bonfire deals 60% more damage.
  class: mage
  spec: pyromancer
  level: 85
  icon: pyre
  traits: { diligence: -0.3 }
  changes:
    - { ability: bonfire, power: 0.6 }

- id: everyone-is-invited
  name: Everyone Is Invited
  description: Bonfire deals another 160% damage, and sets enemies near the target smouldering.
  class: mage
  spec: pyromancer
  level: 85
  icon: pyre
  traits: { sociability: 0.3 }
  changes:
    - { ability: bonfire, effects: [{ type: damage, power: 1.6 }, { type: aura, aura: smouldering, to: nearby }] }

# Icewright

- id: needle-point
  name: Needle Point
  description: Icicle deals 40% more damage.
  class: mage
  spec: icewright
  level: 34
  icon: stalactites
  traits: { aggression: 0.3 }
  changes:
    - { ability: icicle, power: 0.4 }

- id: meltwater
  name: Meltwater
  description: Icicle gives you 4 mana.
  class: mage
  spec: icewright
  level: 34
  icon: stalactites
  traits: { diligence: 0.3 }
  changes:
    - { ability: icicle, effects: [{ type: mana, amount: 4, to: self }] }

- id: black-ice
  name: Black Ice
  description: Thin Ice deals 70% more damage, and slows by 40% for 4 seconds.
  class: mage
  spec: icewright
  level: 50
  icon: shattered-glass
  traits: { curiosity: 0.3 }
  changes:
    - { ability: thin-ice, power: 0.7, effects: [{ type: aura, aura: slow, seconds: 4, power: 0.4 }] }

- id: right-through
  name: Right Through
  description: Icebreaker deals 60% more damage.
  class: mage
  spec: icewright
  level: 50
  icon: hammer-break
  traits: { aggression: 0.3 }
  changes:
    - { ability: icebreaker, power: 0.6 }

- id: big-as-eggs
  name: Big as Eggs
  description: Hailstones deal 60% more damage.
  class: mage
  spec: icewright
  level: 66
  icon: ice-cubes
  traits: { aggression: 0.3 }
  changes:
    - { ability: hailstones, power: 0.6 }

- id: april-weather
  name: April Weather
  description: Hailstones are ready 8 seconds sooner.
  class: mage
  spec: icewright
  level: 66
  icon: ice-cubes
  traits: { curiosity: 0.3 }
  changes:
    - { ability: hailstones, cooldownSeconds: -8 }

- id: no-spring
  name: No Spring
  description: Long Winter is ready 25 seconds sooner.
  class: mage
  spec: icewright
  level: 78
  icon: snowflake-1
  traits: { sociability: -0.3 }
  changes:
    - { ability: long-winter, cooldownSeconds: -25 }

- id: overnight-snow
  name: Overnight Snow
  description: Long Winter gives you 10 mana, and makes Hailstones, Thin Ice and Icebreaker ready.
  class: mage
  spec: icewright
  level: 78
  icon: snowflake-1
  traits: { diligence: 0.3 }
  changes:
    - ability: long-winter
      effects:
        - { type: refresh, ability: hailstones, to: self }
        - { type: refresh, ability: thin-ice, to: self }
        - { type: refresh, ability: icebreaker, to: self }
        - { type: mana, amount: 10, to: self }

- id: half-the-mountain
  name: Half the Mountain
  description: Avalanche deals 45% more damage.
  class: mage
  spec: icewright
  level: 85
  icon: falling-rocks
  traits: { aggression: 0.3 }
  changes:
    - { ability: avalanche, power: 0.45 }

- id: one-loud-word
  name: One Loud Word
  description: Avalanche takes no time to cast and deals 25% more damage, and 100% to enemies near the target.
  class: mage
  spec: icewright
  level: 85
  icon: falling-rocks
  traits: { sociability: 0.3 }
  changes:
    - { ability: avalanche, castSeconds: -2, power: 0.25, effects: [{ type: damage, power: 1, to: nearby }] }

# Stormbinder

- id: woollen-socks
  name: Woollen Socks
  description: Crackle deals 25% more damage and gives you 2 Charge.
  class: mage
  spec: stormbinder
  level: 34
  icon: electric
  traits: { curiosity: 0.3 }
  changes:
    - { ability: crackle, power: 0.25, effects: [{ type: aura, aura: charge, to: self }] }

- id: closed-circuit
  name: Closed Circuit
  description: Arc costs no mana and gives you 1 Charge.
  class: mage
  spec: stormbinder
  level: 34
  icon: focused-lightning
  traits: { diligence: 0.3 }
  changes:
    - { ability: arc, mana: -5, effects: [{ type: aura, aura: charge, to: self }] }

- id: high-tension
  name: High Tension
  description: Arc deals 35% more damage.
  class: mage
  spec: stormbinder
  level: 50
  icon: focused-lightning
  traits: { aggression: 0.3 }
  changes:
    - { ability: arc, power: 0.35 }

- id: strikes-twice
  name: Strikes Twice
  description: Arc has a 50% chance of striking again, for 40% damage for each Charge.
  class: mage
  spec: stormbinder
  level: 50
  icon: focused-lightning
  traits: { curiosity: 0.3 }
  changes:
    - { ability: arc, effects: [{ type: damage, power: 0.4, perStack: charge, chance: 0.5 }] }

- id: house-trained
  name: House-Trained
  description: Ball Lightning is ready 10 seconds sooner.
  class: mage
  spec: stormbinder
  level: 66
  icon: thunderball
  traits: { sociability: 0.3 }
  changes:
    - { ability: ball-lightning, cooldownSeconds: -10 }

- id: close-air
  name: Close Air
  description: While Ball Lightning follows you, you deal 10% more damage.
  class: mage
  spec: stormbinder
  level: 66
  icon: thunderball
  traits: { diligence: 0.3 }
  changes:
    - { ability: ball-lightning, effects: [{ type: aura, aura: close-air, to: self }] }

- id: taller-rod
  name: Taller Rod
  description: Lightning Rod deals 100% more damage.
  class: mage
  spec: stormbinder
  level: 78
  icon: lightning-helix
  traits: { aggression: 0.3 }
  changes:
    - { ability: lightning-rod, power: 1 }

- id: well-earthed
  name: Well Earthed
  description: Lightning Rod is ready 17 seconds sooner.
  class: mage
  spec: stormbinder
  level: 78
  icon: lightning-helix
  traits: { diligence: 0.3 }
  changes:
    - { ability: lightning-rod, cooldownSeconds: -17 }

- id: storm-of-the-century
  name: Storm of the Century
  description: Cloudburst deals 50% more damage.
  class: mage
  spec: stormbinder
  level: 85
  icon: lightning-storm
  traits: { aggression: 0.3 }
  changes:
    - { ability: cloudburst, power: 0.5 }

- id: out-of-the-blue
  name: Out of the Blue
  description: Cloudburst takes no time to cast and is ready 6 seconds sooner.
  class: mage
  spec: stormbinder
  level: 85
  icon: lightning-storm
  traits: { curiosity: 0.3 }
  changes:
    - { ability: cloudburst, castSeconds: -1.5, cooldownSeconds: -6 }
