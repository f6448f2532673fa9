# Every mage

- id: small-print
  name: Small Print
  description: Soaks up damage until it is used up.
  icon: magic-shield
  kind: shield
  seconds: 8
  power: 2

# Pyromancer

- id: flashpoint
  name: Flashpoint
  description: Flashover can be used.
  icon: flame
  seconds: 12
  dispellable: false

- id: smouldering
  name: Smouldering
  description: Takes damage every second.
  icon: burning-dot
  kind: burn
  seconds: 12
  power: 0.15

- id: white-heat
  name: White Heat
  description: The chance of a critical hit is 40 points higher.
  icon: heat-haze
  seconds: 15
  stats: { crit: 0.4 }

# Icewright

- id: hoarfrost
  name: Hoarfrost
  description: The next Icicle hits a second time.
  icon: stalactites
  seconds: 12
  dispellable: false

- id: wintry
  name: Wintry
  description: Has 3% more armour.
  icon: stalactites
  seconds: 20
  dispellable: false
  stats: { armour: 0.03 }

- id: thin-ice
  name: Thin Ice
  description: Takes damage every second.
  icon: shattered-glass
  kind: burn
  seconds: 10
  power: 0.12

- id: long-winter
  name: Long Winter
  description: Deals 15% more damage. Icicle makes Frost Bolt ready and gives 5 mana.
  icon: snowflake-1
  seconds: 15
  stats: { damage: 0.15 }
  triggers:
    - on: use
      ability: icicle
      effects:
        - { type: refresh, ability: frost-bolt, to: self }
        - { type: mana, amount: 5, to: self }

# Stormbinder

- id: charge
  name: Charge
  description: Has 2% more haste for each stack.
  icon: electric
  seconds: 10
  stacks: 4
  dispellable: false
  stats: { haste: 0.02 }

- id: tailwind
  name: Tailwind
  description: Walks 20% faster, and the chance of a critical hit is 5 points higher.
  icon: windy-stripes
  seconds: 15
  stats: { speed: 0.2, crit: 0.05 }

- id: ball-lightning
  name: Ball Lightning
  description: Each hit deals more damage.
  icon: thunderball
  seconds: 15
  triggers:
    - { on: hit, effects: [{ type: damage, power: 0.3 }] }

- id: close-air
  name: Close Air
  description: Deals 10% more damage.
  icon: thunderball
  seconds: 15
  stats: { damage: 0.1 }
