# Knight

- id: mighty-strike
  name: Mighty Strike
  description: A heavy blow with your whole weight behind it.
  class: knight
  level: 1
  icon: broadsword
  visual: slash
  target: enemy
  range: 1.5
  mana: 10
  cooldownSeconds: 4
  effects:
    - { type: damage, power: 1.6 }

- id: challenge
  name: Challenge
  description: An insult so personal that the enemy turns on you.
  class: knight
  level: 1
  icon: shouting
  visual: shout
  target: enemy
  range: 8
  mana: 8
  cooldownSeconds: 8
  effects:
    - { type: taunt }

- id: shield-bash
  name: Shield Bash
  description: Rings the enemy like a bell and stuns it for 2 seconds.
  class: knight
  level: 4
  icon: shield-bash
  visual: bash
  target: enemy
  range: 1.5
  mana: 15
  cooldownSeconds: 15
  effects:
    - { type: damage, power: 1 }
    - { type: aura, aura: stun, seconds: 2 }

- id: steel-circle
  name: Steel Circle
  description: One great turn of the blade that cuts every enemy around you.
  class: knight
  level: 10
  icon: sword-spin
  visual: whirl
  target: around
  radius: 3
  mana: 20
  cooldownSeconds: 8
  effects:
    - { type: damage, power: 1.2 }

- id: stand-fast
  name: Stand Fast
  description: Halves the damage you take for 8 seconds.
  class: knight
  level: 16
  icon: checked-shield
  visual: ward
  target: self
  mana: 15
  cooldownSeconds: 30
  effects:
    - { type: aura, aura: guard, seconds: 8, power: 0.5 }

# Priest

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

# Mage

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

# Ranger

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
