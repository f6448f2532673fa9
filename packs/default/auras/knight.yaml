# Every knight

- id: cornered
  name: Cornered
  description: Deals 15% more damage.
  icon: broadsword
  seconds: 10
  stats: { damage: 0.15 }

- id: squared-up
  name: Squared Up
  description: Has 8% more armour.
  icon: shouting
  seconds: 4
  stats: { armour: 0.08 }

# Gatekeeper

- id: grit
  name: Grit
  description: Has 1% more armour for each stack.
  icon: round-shield
  seconds: 20
  stacks: 3
  dispellable: false
  stats: { armour: 0.01 }

- id: cowed
  name: Cowed
  description: Deals 4% less damage.
  icon: earth-crack
  kind: bane
  seconds: 10
  stats: { damage: -0.04 }

- id: barred
  name: Barred
  description: Soaks up damage until it is used up.
  icon: closed-doors
  kind: shield
  seconds: 12
  power: 1.1

- id: not-one-step
  name: Not One Step
  description: Has 25% more health.
  icon: stone-wall
  seconds: 12
  dispellable: false
  stats: { health: 0.25 }

- id: nicked
  name: Nicked
  description: Bleeds every second.
  icon: shield-reflect
  kind: burn
  seconds: 6
  power: 0.15

- id: behind-me
  name: Behind Me
  description: Has 10% more armour.
  icon: stone-wall
  seconds: 12
  stats: { armour: 0.1 }

# Duellist

- id: tempo
  name: Tempo
  description: Has 1% more haste for each stack.
  icon: thrust
  seconds: 20
  stacks: 5
  dispellable: false
  stats: { haste: 0.01 }

- id: first-blood
  name: First Blood
  description: Bleeds every second.
  icon: bleeding-wound
  kind: burn
  seconds: 12
  power: 0.16

- id: cold-parry
  name: Cold Parry
  description: Has 25% more armour, and gains Tempo when hit.
  icon: riposte
  seconds: 6
  stats: { armour: 0.25 }
  triggers:
    - { on: hurt, effects: [{ type: aura, aura: tempo, to: self }] }

- id: perfect-measure
  name: Perfect Measure
  description: The chance of a critical hit is 40 points higher.
  icon: duel
  seconds: 15
  stats: { crit: 0.4 }

- id: applause
  name: Applause
  description: Deals 10% more damage.
  icon: sabers-choc
  seconds: 6
  stats: { damage: 0.1 }

# Hothead

- id: seeing-red
  name: Seeing Red
  description: Has 30% more haste and 10% less armour.
  icon: brute
  seconds: 12
  dispellable: false
  stats: { haste: 0.3, armour: -0.1 }

- id: tavern-chorus
  name: Tavern Chorus
  description: Deals 5% more damage.
  icon: anthem
  seconds: 15
  stats: { damage: 0.05 }

- id: threshed
  name: Threshed
  description: Bleeds every second.
  icon: scythe
  kind: burn
  seconds: 6
  power: 0.21
