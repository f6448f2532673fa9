# Every ranger

- id: fleet
  name: Fleet
  description: Walks 30% faster.
  icon: jump-across
  seconds: 5
  stats: { speed: 0.3 }

# Marksman

- id: held-breath
  name: Held Breath
  description: The next Aimed Shot hits a second time.
  icon: eye-target
  seconds: 15
  dispellable: false
  triggers:
    - on: hit
      ability: aimed-shot
      effects:
        - { type: damage, power: 1.4 }
        - { type: consume, aura: held-breath, to: self }

- id: chalk-mark
  name: Chalk Mark
  description: Has 4% less armour.
  icon: human-target
  kind: bane
  seconds: 20
  stats: { armour: -0.04 }

- id: barbed
  name: Barbed
  description: Bleeds every second.
  icon: barbed-arrow
  kind: burn
  seconds: 10
  power: 0.12

- id: empty-the-quiver
  name: Empty the Quiver
  description: Has 30% more haste, and automatic attacks hit twice.
  icon: split-arrows
  seconds: 12
  stats: { haste: 0.3 }
  triggers:
    - { on: attack, effects: [{ type: damage, power: 0.65 }] }

# Wolfkin

- id: hackles
  name: Hackles
  description: Deals 8% more damage for each stack.
  icon: pretty-fangs
  seconds: 15
  stacks: 3
  dispellable: false
  stats: { damage: 0.08 }

- id: howling
  name: Howling
  description: Has 60% more haste and runs 30% faster.
  icon: wolf-howl
  seconds: 12
  stats: { haste: 0.6, speed: 0.3 }

- id: worried
  name: Worried
  description: Bleeds every second.
  icon: ragged-wound
  kind: burn
  seconds: 12
  power: 0.13

- id: hunting-song
  name: Hunting Song
  description: Has 6% more haste, and the pet deals 30% more damage.
  icon: double-quaver
  seconds: 20
  stats: { haste: 0.06, pet: 0.3 }

- id: wolf-moon
  name: Wolf Moon
  description: Deals 120% more damage and has 40% more armour.
  icon: moon-claws
  seconds: 20
  stats: { damage: 1.2, armour: 0.4 }

- id: joining-in
  name: Joining In
  description: Deals 20% more damage.
  icon: wolf-howl
  seconds: 12
  stats: { damage: 0.2 }

# Thornwarden

- id: briars
  name: Briars
  description: Bleeds every second.
  icon: spiked-halo
  kind: burn
  seconds: 6
  power: 0.05

- id: hedgehog
  name: Hedgehog
  description: Has 20% more armour, and pricks attackers.
  icon: hedgehog
  seconds: 12
  dispellable: false
  stats: { armour: 0.2 }
  triggers:
    - { on: hurt, everySeconds: 1, effects: [{ type: damage, power: 0.4 }] }
