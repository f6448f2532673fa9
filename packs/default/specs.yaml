# A character that has not chosen has the first of its class, so that one keeps the class's role, attack and health.

- id: gatekeeper
  name: Gatekeeper
  description: A tank who gathers Grit with the shield, spends it on a barrier, and hits back the more for being hit.
  class: knight
  icon: portculis
  triggers:
    - { on: hurt, everySeconds: 4, effects: [{ type: refresh, ability: answering-blow, seconds: 1, to: self }] }
  wants: { armour: 1.5, health: 1.2, mending: 0.7, threat: 0.3, damage: 0.4, haste: 0.3, crit: 0.2 }
  traits: { diligence: 0.4, sociability: 0.2 }

- id: duellist
  name: Duellist
  description: Builds Tempo with quick thrusts and critical hits, and spends it all on one Flourish.
  class: knight
  icon: sabers-choc
  role: damage
  attack: { range: 1.5, seconds: 2, visual: thrust }
  threat: 1
  triggers:
    - { on: crit, effects: [{ type: aura, aura: tempo, to: self }] }
  wants: { damage: 1, crit: 0.8, haste: 0.6 }
  traits: { diligence: 0.5, sociability: -0.2 }

- id: hothead
  name: Hothead
  description: Swings at everything in reach, and does most of the damage in fits of rage. One in five automatic attacks makes Wild Swing ready.
  class: knight
  icon: brute
  role: damage
  threat: 1
  triggers:
    - { on: attack, chance: 0.2, effects: [{ type: refresh, ability: wild-swing, to: self }] }
  wants: { damage: 1, haste: 0.8, crit: 0.55 }
  traits: { aggression: 0.6, diligence: -0.3 }

- id: shepherd
  name: Shepherd
  description: A healer of strong single prayers, who sees trouble coming. Each Mend makes Quick Prayer ready.
  class: priest
  icon: shepherds-crook
  triggers:
    - { on: heal, ability: mend, effects: [{ type: refresh, ability: quick-prayer, to: self }] }
  wants: { healing: 1, mana: 0.8, haste: 0.3, damage: 0.15 }
  traits: { sociability: 0.4, aggression: -0.4 }

- id: torchbearer
  name: Torchbearer
  description: A healer who shields friends before the blow, and heals them by burning their enemies.
  class: priest
  icon: torch
  wants: { healing: 1, mana: 0.55, haste: 0.45, damage: 0.2 }
  traits: { aggression: 0.4, curiosity: 0.3 }

- id: doomsayer
  name: Doomsayer
  description: Lays one slow curse upon another, lives off the result, and is always proved right.
  class: priest
  icon: raven
  role: damage
  attack: { range: 8, seconds: 2.2, visual: shadow }
  wants: { damage: 1, haste: 0.5, crit: 0.35, mana: 0.2 }
  traits: { sociability: -0.4, aggression: 0.3, curiosity: 0.2 }

- id: pyromancer
  name: Pyromancer
  description: Lives for the lucky moment. Each critical hit, and one Fireball in three, brings a Flashpoint for Flashover.
  class: mage
  icon: flame
  triggers:
    - { on: crit, effects: [{ type: aura, aura: flashpoint, to: self }] }
    - { on: use, ability: fireball, chance: 0.33, effects: [{ type: aura, aura: flashpoint, to: self }] }
  wants: { damage: 1, crit: 0.9, haste: 0.5, mana: 0.2 }
  traits: { aggression: 0.5, diligence: -0.2 }

- id: icewright
  name: Icewright
  description: Casts in pairs, one spell to freeze and one to break, and is hard to reach. Each Frost Bolt leaves Hoarfrost for Icicle.
  class: mage
  icon: snowflake-1
  attack: { range: 9, seconds: 2.2, visual: frost }
  triggers:
    - { on: use, ability: frost-bolt, effects: [{ type: aura, aura: hoarfrost, to: self }] }
  wants: { damage: 1, crit: 0.55, haste: 0.55, mana: 0.2 }
  traits: { diligence: 0.5, aggression: -0.3 }

- id: stormbinder
  name: Stormbinder
  description: Builds up a Charge that makes every spell faster and stronger, and loses it all by pausing for 10 seconds.
  class: mage
  icon: lightning-helix
  attack: { range: 9, seconds: 2.2, visual: spark }
  wants: { damage: 1, haste: 0.7, crit: 0.55, mana: 0.2 }
  traits: { curiosity: 0.6, sociability: 0.2 }

- id: marksman
  name: Marksman
  description: Stands still, far away, and prepares a few shots that decide the matter.
  class: ranger
  icon: bowman
  wants: { damage: 0.9, crit: 0.55, haste: 0.5, mana: 0.2, pet: 0.1 }
  traits: { diligence: 0.5, sociability: -0.3 }

- id: wolfkin
  name: Wolfkin
  description: Shoots more slowly, and leaves the work to a wolf that deals 70% more damage.
  class: ranger
  icon: wolf-howl
  attack: { range: 9, seconds: 2.6, visual: arrow }
  stats: { pet: 0.7 }
  wants: { damage: 0.7, pet: 0.3, crit: 0.4, haste: 0.35, mana: 0.2 }
  traits: { sociability: 0.5, curiosity: 0.2 }

- id: thornwarden
  name: Thornwarden
  description: A tank with a spear, 20% more health and 15% more armour, who pricks attackers and grows back. The wolf deals half damage.
  class: ranger
  icon: thorny-tentacle
  role: tank
  attack: { range: 1.5, seconds: 2.6, visual: thrust }
  threat: 4.5
  stats: { health: 0.2, armour: 0.15, pet: -0.5 }
  triggers:
    - { on: hurt, everySeconds: 3, when: { targetWithin: 3 }, effects: [{ type: damage, power: 0.15 }] }
  wants: { armour: 1.5, health: 1.2, mending: 0.8, threat: 0.3, damage: 0.4, healing: 0.2, haste: 0.3, crit: 0.2 }
  traits: { diligence: 0.3, aggression: -0.2, curiosity: 0.2 }
