# Every knight. The first five have the keys 1 to 5.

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
  hints:
    - { priority: 10 }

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
  hints:
    - { priority: 12, when: { below: 0.6 } }
    - { for: escape }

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
  hints:
    - { priority: 22, targets: 2 }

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
  hints:
    - { for: heal, priority: 2, when: { below: 0.7 } }

- id: iron-elbow
  name: Iron Elbow
  description: Breaks off what the enemy is casting. It is not in any book of fencing.
  class: knight
  level: 8
  icon: elbow-pad
  visual: bash
  target: enemy
  range: 1.5
  cooldownSeconds: 15
  effects:
    - { type: interrupt }
  hints:
    - { for: interrupt }

- id: headlong
  name: Headlong
  description: You rush at an enemy up to 10 tiles away, and think about it afterwards.
  class: knight
  level: 14
  icon: sprint
  visual: leap
  target: enemy
  range: 10
  cooldownSeconds: 20
  effects:
    - { type: move, how: to-target, tiles: 10 }
  hints:
    - { priority: 40, when: { targetBeyond: 4 } }

# Gatekeeper

- id: shield-rim
  name: Shield Rim
  description: Deals 80% damage and gives you 1 Grit. Each Grit, up to 3, is 1% more armour.
  class: knight
  spec: gatekeeper
  level: 3
  icon: round-shield
  visual: bash
  target: enemy
  range: 1.5
  cooldownSeconds: 6
  effects:
    - { type: damage, power: 0.8 }
    - { type: aura, aura: grit, to: self }
  hints:
    - { priority: 8 }

- id: iron-heel
  name: Iron Heel
  description: A stamp that deals 60% damage to the enemies around you. They deal 4% less for 10 seconds.
  class: knight
  spec: gatekeeper
  level: 12
  icon: earth-crack
  visual: stomp
  target: around
  radius: 4
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 0.6 }
    - { type: aura, aura: cowed }
  hints:
    - { priority: 24, targets: 2 }
    - { priority: 7 }

- id: bar-the-gate
  name: Bar the Gate
  description: Spends 3 Grit on a shield of 110% of your power for 12 seconds.
  class: knight
  spec: gatekeeper
  level: 19
  icon: closed-doors
  visual: ward
  target: self
  cooldownSeconds: 12
  requires: { has: grit, stacks: 3 }
  effects:
    - { type: aura, aura: barred }
    - { type: consume, aura: grit, to: self }
  hints:
    - { for: heal, priority: 1, when: { below: 0.9 } }

- id: answering-blow
  name: Answering Blow
  description: Deals 200% damage. Being hit makes it ready 1 second sooner, at most every 4 seconds.
  class: knight
  spec: gatekeeper
  level: 30
  icon: shield-reflect
  visual: slash
  target: enemy
  range: 1.5
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 2 }
  hints:
    - { priority: 15 }

- id: not-one-step
  name: Not One Step
  description: You have 25% more health for 12 seconds.
  class: knight
  spec: gatekeeper
  level: 42
  icon: stone-wall
  visual: ward
  target: self
  cooldownSeconds: 90
  effects:
    - { type: aura, aura: not-one-step }
  hints:
    - { for: heal, priority: 3, when: { below: 0.4 } }

- id: roll-call
  name: Roll Call
  description: Every monster within 6 tiles turns on you, and you gain 3 Grit.
  class: knight
  spec: gatekeeper
  level: 58
  icon: bugle-call
  visual: shout
  target: around
  radius: 6
  cooldownSeconds: 40
  effects:
    - { type: taunt }
    - { type: aura, aura: grit, stacks: 3, to: self }
  hints:
    - { for: taunt }

- id: portcullis
  name: Portcullis
  description: Comes down on the enemy for 360% damage, and gives you 1 Grit. We are closed.
  class: knight
  spec: gatekeeper
  level: 74
  icon: portculis
  visual: stomp
  target: enemy
  range: 1.5
  cooldownSeconds: 20
  effects:
    - { type: damage, power: 3.6 }
    - { type: aura, aura: grit, to: self }
  hints:
    - { priority: 18 }

# Duellist

- id: lunge
  name: Lunge
  description: Deals 65% damage and gives you 1 Tempo. Each Tempo, up to 5, is 1% more haste.
  class: knight
  spec: duellist
  level: 3
  icon: thrust
  visual: thrust
  target: enemy
  range: 1.5
  cooldownSeconds: 4
  effects:
    - { type: damage, power: 0.65 }
    - { type: aura, aura: tempo, to: self }
  hints:
    - { priority: 8 }

- id: flourish
  name: Flourish
  description: Spends all your Tempo, and deals 45% damage for each.
  class: knight
  spec: duellist
  level: 9
  icon: sabers-choc
  visual: slash
  target: enemy
  range: 1.5
  mana: 5
  requires: { has: tempo }
  effects:
    - { type: damage, power: 0.45, perStack: tempo }
    - { type: consume, aura: tempo, to: self }
  hints:
    - { priority: 25, when: { has: tempo, stacks: 5 } }
    - { priority: 24, when: { has: tempo, stacks: 3, targetBelow: 0.15 } }

- id: first-blood
  name: First Blood
  description: A cut that bleeds for 192% damage over 12 seconds, and gives you 1 Tempo.
  class: knight
  spec: duellist
  level: 19
  icon: bleeding-wound
  visual: bleed
  target: enemy
  range: 1.5
  mana: 5
  cooldownSeconds: 12
  effects:
    - { type: aura, aura: first-blood }
    - { type: aura, aura: tempo, to: self }
  hints:
    - { priority: 15 }

- id: cold-parry
  name: Cold Parry
  description: For 6 seconds you have 25% more armour, and each hit on you gives you 1 Tempo.
  class: knight
  spec: duellist
  level: 30
  icon: riposte
  visual: ward
  target: self
  cooldownSeconds: 45
  effects:
    - { type: aura, aura: cold-parry }
  hints:
    - { for: heal, priority: 1, when: { below: 0.5 } }

- id: last-word
  name: Last Word
  description: Deals 280% damage, and another 130% if that leaves the enemy below 25% health.
  class: knight
  spec: duellist
  level: 42
  icon: piercing-sword
  visual: thrust
  target: enemy
  range: 1.5
  cooldownSeconds: 15
  effects:
    - { type: damage, power: 2.8 }
    - { type: damage, power: 1.3, when: { targetBelow: 0.25 } }
  hints:
    - { priority: 18 }

- id: perfect-measure
  name: Perfect Measure
  description: For 15 seconds your chance of a critical hit is 40 points higher.
  class: knight
  spec: duellist
  level: 58
  icon: duel
  visual: frenzy
  target: self
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: perfect-measure }
  hints:
    - { priority: 30 }

- id: signature
  name: Signature
  description: Three cuts of 140% damage each, which give you 1 Tempo. They spell your initial.
  class: knight
  spec: duellist
  level: 74
  icon: triple-scratches
  visual: slash
  target: enemy
  range: 1.5
  cooldownSeconds: 20
  effects:
    - { type: damage, power: 1.4 }
    - { type: damage, power: 1.4 }
    - { type: damage, power: 1.4 }
    - { type: aura, aura: tempo, to: self }
  hints:
    - { priority: 19 }

# Hothead

- id: wild-swing
  name: Wild Swing
  description: Deals 140% damage to the enemy you meant, and 40% to those near it.
  class: knight
  spec: hothead
  level: 3
  icon: sideswipe
  visual: whirl
  target: enemy
  range: 1.5
  mana: 4
  cooldownSeconds: 9
  effects:
    - { type: damage, power: 1.4 }
    - { type: damage, power: 0.4, to: nearby }
  hints:
    - { priority: 14 }

- id: see-red
  name: See Red
  description: For 12 seconds you have 30% more haste and 10% less armour.
  class: knight
  spec: hothead
  level: 9
  icon: brute
  visual: frenzy
  target: self
  cooldownSeconds: 30
  effects:
    - { type: aura, aura: seeing-red }
  hints:
    - { priority: 30, when: { targetWithin: 3 } }

- id: let-off-steam
  name: Let Off Steam
  description: Deals 120% damage and heals you for 40% of your power. You feel much better.
  class: knight
  spec: hothead
  level: 19
  icon: punch
  visual: bash
  target: enemy
  range: 1.5
  cooldownSeconds: 10
  effects:
    - { type: damage, power: 1.2 }
    - { type: heal, power: 0.4, to: self }
  hints:
    - { priority: 9 }

- id: tavern-chorus
  name: Tavern Chorus
  description: Your party deals 5% more damage for 15 seconds, to make it stop.
  class: knight
  spec: hothead
  level: 30
  icon: anthem
  visual: song
  target: party
  radius: 12
  cooldownSeconds: 60
  effects:
    - { type: aura, aura: tavern-chorus }
  hints:
    - { priority: 28 }

- id: helm-splitter
  name: Helm Splitter
  description: Deals 200% damage. Only while you see red.
  class: knight
  spec: hothead
  level: 42
  icon: cracked-helm
  visual: slash
  target: enemy
  range: 1.5
  cooldownSeconds: 4
  requires: { has: seeing-red }
  effects:
    - { type: damage, power: 2 }
  hints:
    - { priority: 20 }

- id: threshing
  name: Threshing
  description: Deals 140% damage to the enemies around you, who bleed for 126% more over 6 seconds.
  class: knight
  spec: hothead
  level: 58
  icon: scythe
  visual: bleed
  target: around
  radius: 3
  cooldownSeconds: 15
  effects:
    - { type: damage, power: 1.4 }
    - { type: aura, aura: threshed }
  hints:
    - { priority: 16 }

- id: boil-over
  name: Boil Over
  description: Deals 490% damage, and makes See Red ready 10 seconds sooner.
  class: knight
  spec: hothead
  level: 74
  icon: cooking-pot
  visual: stomp
  target: enemy
  range: 1.5
  cooldownSeconds: 40
  effects:
    - { type: damage, power: 4.9 }
    - { type: refresh, ability: see-red, seconds: 10, to: self }
  hints:
    - { priority: 21 }
