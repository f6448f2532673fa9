# Every ranger. The first five have the keys 1 to 5.

- id: aimed-shot
  name: Aimed Shot
  description: One breath, one arrow, exactly where it hurts.
  class: ranger
  level: 1
  icon: high-shot
  visual: arrow
  target: enemy
  range: 10
  mana: 12
  castSeconds: 1
  cooldownSeconds: 5
  effects:
    - { type: damage, power: 2 }
  hints:
    - { priority: 10 }

- id: call-pet
  name: Call Pet
  description: Whistles your wolf to your side.
  class: ranger
  level: 1
  icon: wolf-head
  visual: shout
  target: self
  mana: 20
  castSeconds: 3
  cooldownSeconds: 10
  effects:
    - { type: call-pet }

- id: adder-arrow
  name: Adder Arrow
  description: A poisoned tip that goes on biting for 8 seconds.
  class: ranger
  level: 4
  icon: poison-bottle
  visual: arrow
  target: enemy
  range: 9
  mana: 12
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 0.4 }
    - { type: aura, aura: burn, seconds: 8, power: 0.2 }
  hints:
    - { priority: 11, when: { targetAbove: 0.2 } }

- id: hobbling-shot
  name: Hobbling Shot
  description: Halves the enemy's speed for 6 seconds.
  class: ranger
  level: 8
  icon: wolf-trap
  visual: arrow
  target: enemy
  range: 9
  mana: 10
  cooldownSeconds: 12
  effects:
    - { type: damage, power: 0.8 }
    - { type: aura, aura: slow, seconds: 6, power: 0.5 }
  hints:
    - { priority: 3, when: { below: 0.7, targetBeyond: 2, targetLacks: slow } }
    - { for: escape }

- id: volley
  name: Volley
  description: Rains arrows on the enemy and everything near it.
  class: ranger
  level: 16
  icon: striking-arrows
  visual: volley
  target: enemy
  range: 9
  radius: 3
  mana: 25
  castSeconds: 1.5
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 1.6 }
  hints:
    - { priority: 22, targets: 2 }

- id: whistling-arrow
  name: Whistling Arrow
  description: Shrieks past the ear of the enemy, and breaks off what it is casting.
  class: ranger
  level: 10
  icon: sound-waves
  visual: arrow
  target: enemy
  range: 9
  cooldownSeconds: 15
  effects:
    - { type: interrupt }
  hints:
    - { for: interrupt }

- id: hares-leap
  name: Hare's Leap
  description: You leap 6 tiles away from your enemy, or ahead if you have none.
  class: ranger
  level: 14
  icon: jump-across
  visual: leap
  target: self
  cooldownSeconds: 20
  effects:
    - { type: move, how: away, tiles: 6 }
  hints:
    - { for: escape, priority: 2 }

- id: rowan-arrow
  name: Rowan Arrow
  description: Takes helpful effects off an enemy. Your grandmother swore by the wood.
  class: ranger
  level: 22
  icon: branch-arrow
  visual: cleanse
  target: enemy
  range: 9
  cooldownSeconds: 8
  effects:
    - { type: dispel }
  hints:
    - { for: dispel }

# Marksman

- id: snap-shot
  name: Snap Shot
  description: Deals 65% damage, from the hip.
  class: ranger
  spec: marksman
  level: 3
  icon: fast-arrow
  visual: arrow
  target: enemy
  range: 9
  cooldownSeconds: 8
  effects:
    - { type: damage, power: 0.65 }
  hints:
    - { priority: 2 }

- id: held-breath
  name: Held Breath
  description: Your next Aimed Shot within 15 seconds deals another 140% damage.
  class: ranger
  spec: marksman
  level: 9
  icon: eye-target
  visual: wind
  target: self
  cooldownSeconds: 20
  effects:
    - { type: aura, aura: held-breath }
  hints:
    - { priority: 12 }

- id: long-shot
  name: Long Shot
  description: Deals 300% damage from up to 12 tiles away.
  class: ranger
  spec: marksman
  level: 19
  icon: bowman
  visual: arrow
  target: enemy
  range: 12
  mana: 8
  castSeconds: 2
  cooldownSeconds: 15
  effects:
    - { type: damage, power: 3 }
  hints:
    - { priority: 16 }

- id: chalk-mark
  name: Chalk Mark
  description: The enemy has 4% less armour against everyone for 20 seconds.
  class: ranger
  spec: marksman
  level: 30
  icon: human-target
  visual: spark
  target: enemy
  range: 12
  cooldownSeconds: 20
  effects:
    - { type: aura, aura: chalk-mark }
  hints:
    - { priority: 25, when: { targetAbove: 0.1 } }

- id: barbed-head
  name: Barbed Head
  description: Deals 100% damage, and the wound bleeds for 120% more over 10 seconds.
  class: ranger
  spec: marksman
  level: 42
  icon: barbed-arrow
  visual: bleed
  target: enemy
  range: 9
  cooldownSeconds: 15
  effects:
    - { type: damage, power: 1 }
    - { type: aura, aura: barbed }
  hints:
    - { priority: 14 }

- id: empty-the-quiver
  name: Empty the Quiver
  description: For 12 seconds you have 30% more haste, and each automatic attack deals another 65% damage.
  class: ranger
  spec: marksman
  level: 58
  icon: split-arrows
  visual: frenzy
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: empty-the-quiver }
  hints:
    - { priority: 30 }

- id: the-good-arrow
  name: The Good Arrow
  description: Deals 400% damage. You have been saving it, and you will want it back.
  class: ranger
  spec: marksman
  level: 74
  icon: broadhead-arrow
  visual: beam
  target: enemy
  range: 12
  castSeconds: 1.5
  cooldownSeconds: 30
  effects:
    - { type: damage, power: 4 }
  hints:
    - { priority: 20 }

# Wolfkin

- id: get-him
  name: Get Him
  description: Your wolf bites for 70% damage and raises its Hackles. Each stack, up to 3, is 8% more damage for it.
  class: ranger
  spec: wolfkin
  level: 3
  icon: pretty-fangs
  visual: claw
  target: enemy
  range: 9
  cooldownSeconds: 8
  requires: { pet: true }
  effects:
    - { type: damage, power: 0.7 }
    - { type: aura, aura: hackles, to: pet }
  hints:
    - { priority: 12 }

- id: shared-supper
  name: Shared Supper
  description: Heals your wolf for 400% of your power and you for 120%. That is what it calls sharing.
  class: ranger
  spec: wolfkin
  level: 9
  icon: sitting-dog
  visual: heal
  target: self
  mana: 5
  cooldownSeconds: 30
  requires: { pet: true }
  effects:
    - { type: heal, power: 4, to: pet }
    - { type: heal, power: 1.2 }
  hints:
    - { for: heal, priority: 1, when: { below: 0.6 } }

- id: howl
  name: Howl
  description: Your wolf has 60% more haste and runs 30% faster for 12 seconds.
  class: ranger
  spec: wolfkin
  level: 19
  icon: wolf-howl
  visual: shout
  target: self
  cooldownSeconds: 30
  requires: { pet: true }
  effects:
    - { type: aura, aura: howling, to: pet }
  hints:
    - { priority: 25 }

- id: worry
  name: Worry
  description: Your wolf shakes the enemy, which bleeds for 156% damage over 12 seconds.
  class: ranger
  spec: wolfkin
  level: 30
  icon: ragged-wound
  visual: bleed
  target: enemy
  range: 9
  cooldownSeconds: 15
  requires: { pet: true }
  effects:
    - { type: aura, aura: worried }
  hints:
    - { priority: 14 }

- id: tooth-and-arrow
  name: Tooth and Arrow
  description: You shoot for 70% damage, and your wolf, if it is there, bites for 70%.
  class: ranger
  spec: wolfkin
  level: 42
  icon: claw-slashes
  visual: claw
  target: enemy
  range: 9
  cooldownSeconds: 14
  effects:
    - { type: damage, power: 0.7 }
    - { type: damage, power: 0.7, when: { pet: true } }
  hints:
    - { priority: 13 }

- id: hunting-song
  name: Hunting Song
  description: For 20 seconds your party has 6% more haste, and its pets deal 30% more damage.
  class: ranger
  spec: wolfkin
  level: 58
  icon: double-quaver
  visual: song
  target: party
  radius: 12
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: hunting-song }
  hints:
    - { priority: 28 }

- id: wolf-moon
  name: Wolf Moon
  description: For 20 seconds your wolf deals 120% more damage and has 40% more armour.
  class: ranger
  spec: wolfkin
  level: 74
  icon: moon-claws
  visual: frenzy
  target: self
  cooldownSeconds: 60
  requires: { pet: true }
  effects:
    - { type: aura, aura: wolf-moon, to: pet }
  hints:
    - { priority: 29 }

# Thornwarden

- id: goad
  name: Goad
  description: A well-aimed burr makes the enemy turn on you.
  class: ranger
  spec: thornwarden
  level: 2
  icon: thorned-arrow
  visual: shout
  target: enemy
  range: 8
  mana: 5
  cooldownSeconds: 8
  effects:
    - { type: taunt }
  hints:
    - { for: taunt, priority: 2 }

- id: boar-spear
  name: Boar Spear
  description: Deals 100% damage, and heals you for 30% of your power.
  class: ranger
  spec: thornwarden
  level: 5
  icon: barbed-spear
  visual: thrust
  target: enemy
  range: 1.5
  cooldownSeconds: 6
  effects:
    - { type: damage, power: 1 }
    - { type: heal, power: 0.3, to: self }
  hints:
    - { priority: 12 }

- id: briar-ring
  name: Briar Ring
  description: Deals 50% damage to the enemies around you, and 30% more over 6 seconds.
  class: ranger
  spec: thornwarden
  level: 12
  icon: spiked-halo
  visual: thorns
  target: around
  radius: 4
  cooldownSeconds: 8
  effects:
    - { type: damage, power: 0.5 }
    - { type: aura, aura: briars }
  hints:
    - { priority: 24, targets: 2 }
    - { priority: 7 }

- id: oakhide
  name: Oakhide
  description: Bark halves the damage you take for 8 seconds.
  class: ranger
  spec: thornwarden
  level: 19
  icon: tree-roots
  visual: ward
  target: self
  mana: 10
  cooldownSeconds: 30
  effects:
    - { type: aura, aura: guard, seconds: 8, power: 0.5 }
  hints:
    - { for: heal, priority: 2, when: { below: 0.7 } }

- id: bramble-lash
  name: Bramble Lash
  description: Drags an enemy to you and makes it attack you. A boss has to walk.
  class: ranger
  spec: thornwarden
  level: 30
  icon: thorny-tentacle
  visual: thorns
  target: enemy
  range: 8
  cooldownSeconds: 20
  effects:
    - { type: taunt }
    - { type: move, how: pull, tiles: 8 }
  hints:
    - { for: taunt, priority: 1 }

- id: second-spring
  name: Second Spring
  description: Heals you for 300% of your power.
  class: ranger
  spec: thornwarden
  level: 42
  icon: sprout
  visual: heal
  target: self
  cooldownSeconds: 60
  effects:
    - { type: heal, power: 3 }
  hints:
    - { for: heal, priority: 3, when: { below: 0.5 } }

- id: set-spear
  name: Set Spear
  description: Deals 160% damage, and the enemy deals 4% less for 10 seconds.
  class: ranger
  spec: thornwarden
  level: 58
  icon: pikeman
  visual: thrust
  target: enemy
  range: 1.5
  cooldownSeconds: 12
  effects:
    - { type: damage, power: 1.6 }
    - { type: aura, aura: cowed }
  hints:
    - { priority: 15 }

- id: hedgehog
  name: Hedgehog
  description: For 12 seconds you have 20% more armour, and deal 40% damage to whoever hits you, at most once a second.
  class: ranger
  spec: thornwarden
  level: 74
  icon: hedgehog
  visual: thorns
  target: self
  cooldownSeconds: 90
  effects:
    - { type: aura, aura: hedgehog }
  hints:
    - { for: heal, priority: 4, when: { below: 0.4 } }
