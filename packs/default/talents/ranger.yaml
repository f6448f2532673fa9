# Every ranger

- id: fresh-trail
  name: Fresh Trail
  description: Each kill gives you 6 mana, and you walk 30% faster for 5 seconds.
  class: ranger
  level: 6
  icon: high-shot
  traits: { aggression: 0.3 }
  triggers:
    - { on: kill, effects: [{ type: mana, amount: 6, to: self }, { type: aura, aura: fleet, to: self }] }

- id: numbing-venom
  name: Numbing Venom
  description: Adder Arrow also slows by 30% for 4 seconds.
  class: ranger
  level: 6
  icon: poison-bottle
  traits: { curiosity: 0.3 }
  changes:
    - { ability: adder-arrow, effects: [{ type: aura, aura: slow, seconds: 4, power: 0.3 }] }

- id: good-dog
  name: Good Dog
  description: Call Pet is cast 2 seconds faster and costs 15 less mana. It is still a wolf.
  class: ranger
  level: 6
  icon: wolf-head
  traits: { sociability: 0.3 }
  changes:
    - { ability: call-pet, castSeconds: -2, mana: -15 }

- id: march-hare
  name: March Hare
  description: Hare's Leap is ready 8 seconds sooner.
  class: ranger
  level: 26
  icon: jump-across
  traits: { curiosity: 0.3 }
  changes:
    - { ability: hares-leap, cooldownSeconds: -8 }

- id: out-of-the-snare
  name: Out of the Snare
  description: Hare's Leap takes harmful effects off you, and you walk 30% faster for 5 seconds.
  class: ranger
  level: 26
  icon: jump-across
  traits: { diligence: 0.3 }
  changes:
    - { ability: hares-leap, effects: [{ type: dispel }, { type: aura, aura: fleet }] }

- id: pinned
  name: Pinned
  description: Hobbling Shot holds the enemy in place for 2 seconds.
  class: ranger
  level: 38
  icon: wolf-trap
  traits: { aggression: 0.3 }
  changes:
    - { ability: hobbling-shot, effects: [{ type: aura, aura: root, seconds: 2 }] }

- id: bolas
  name: Bolas
  description: Hobbling Shot also slows enemies near the target.
  class: ranger
  level: 38
  icon: wolf-trap
  traits: { curiosity: 0.3 }
  changes:
    - { ability: hobbling-shot, effects: [{ type: aura, aura: slow, seconds: 6, power: 0.5, to: nearby }] }

- id: spare-whistles
  name: Spare Whistles
  description: Whistling Arrow is ready 4 seconds sooner.
  class: ranger
  level: 46
  icon: sound-waves
  traits: { diligence: 0.3 }
  changes:
    - { ability: whistling-arrow, cooldownSeconds: -4 }

- id: earache
  name: Earache
  description: Whistling Arrow also interrupts enemies near the target, which deals 4% less damage for 10 seconds.
  class: ranger
  level: 46
  icon: sound-waves
  traits: { sociability: 0.3 }
  changes:
    - { ability: whistling-arrow, effects: [{ type: aura, aura: cowed }, { type: interrupt, to: nearby }] }

- id: bought-in-bulk
  name: Bought in Bulk
  description: Volley costs 12 less mana.
  class: ranger
  level: 54
  icon: striking-arrows
  traits: { diligence: 0.3 }
  changes:
    - { ability: volley, mana: -12 }

- id: darkened-sky
  name: Darkened Sky
  description: Volley deals 35% more damage and reaches 1 tile farther.
  class: ranger
  level: 54
  icon: striking-arrows
  traits: { aggression: 0.3 }
  changes:
    - { ability: volley, power: 0.35, radius: 1 }

- id: weathered
  name: Weathered
  description: You have 6% more health.
  class: ranger
  level: 62
  icon: wolf-head
  traits: { sociability: -0.3 }
  stats: { health: 0.06 }

- id: herb-lore
  name: Herb Lore
  description: You are healed for 8% more.
  class: ranger
  level: 62
  icon: poison-bottle
  traits: { curiosity: 0.3 }
  stats: { mending: 0.08 }

- id: hip-flask
  name: Hip Flask
  description: A hit that leaves you below 30% health heals you for 220% of your power, once in 90 seconds.
  class: ranger
  level: 70
  icon: poison-bottle
  traits: { diligence: -0.3 }
  triggers:
    - { on: hurt, everySeconds: 90, when: { below: 0.3 }, effects: [{ type: heal, power: 2.2, to: self }] }

- id: knows-a-shortcut
  name: Knows a Shortcut
  description: You walk 8% faster and have 2% more armour.
  class: ranger
  level: 70
  icon: jump-across
  traits: { curiosity: 0.3 }
  stats: { speed: 0.08, armour: 0.02 }

- id: nest-of-adders
  name: Nest of Adders
  description: Adder Arrow also poisons enemies near the target, for 80% damage over 8 seconds.
  class: ranger
  level: 82
  icon: poison-bottle
  traits: { aggression: 0.3 }
  changes:
    - { ability: adder-arrow, effects: [{ type: aura, aura: burn, seconds: 8, power: 0.1, to: nearby }] }

- id: own-adder
  name: Own Adder
  description: Adder Arrow costs 3 less mana.
  class: ranger
  level: 82
  icon: poison-bottle
  traits: { diligence: 0.3 }
  changes:
    - { ability: adder-arrow, mana: -3 }

# Marksman

- id: second-arrow
  name: Second Arrow
  description: Snap Shot looses a second arrow of 55% damage.
  class: ranger
  spec: marksman
  level: 34
  icon: fast-arrow
  traits: { aggression: 0.3 }
  changes:
    - { ability: snap-shot, effects: [{ type: damage, power: 0.55 }] }

- id: slow-pulse
  name: Slow Pulse
  description: Held Breath is ready 4 seconds sooner, gives you 6 mana and makes Aimed Shot ready.
  class: ranger
  spec: marksman
  level: 34
  icon: eye-target
  traits: { diligence: 0.3 }
  changes:
    - ability: held-breath
      cooldownSeconds: -4
      effects:
        - { type: refresh, ability: aimed-shot, to: self }
        - { type: mana, amount: 6, to: self }

- id: heavy-draw
  name: Heavy Draw
  description: Long Shot deals 55% more damage, but takes half a second longer.
  class: ranger
  spec: marksman
  level: 50
  icon: bowman
  traits: { diligence: 0.3 }
  changes:
    - { ability: long-shot, power: 0.55, castSeconds: 0.5 }

- id: by-eye
  name: By Eye
  description: Long Shot is 1 second faster, costs 4 less mana and is ready 3 seconds sooner.
  class: ranger
  spec: marksman
  level: 50
  icon: bowman
  traits: { diligence: -0.3 }
  changes:
    - { ability: long-shot, castSeconds: -1, cooldownSeconds: -3, mana: -4 }

- id: rusty-barbs
  name: Rusty Barbs
  description: Barbed Head deals 55% more damage.
  class: ranger
  spec: marksman
  level: 66
  icon: barbed-arrow
  traits: { aggression: 0.3 }
  changes:
    - { ability: barbed-head, power: 0.55 }

- id: tight-group
  name: Tight Group
  description: Aimed Shot deals another 80% damage to an enemy that bleeds from your Barbed Head.
  class: ranger
  spec: marksman
  level: 66
  icon: high-shot
  traits: { diligence: 0.3 }
  changes:
    - { ability: aimed-shot, effects: [{ type: damage, power: 0.8, when: { targetHas: barbed } }] }

- id: second-quiver
  name: Second Quiver
  description: Empty the Quiver is ready 22 seconds sooner.
  class: ranger
  spec: marksman
  level: 78
  icon: split-arrows
  traits: { diligence: 0.3 }
  changes:
    - { ability: empty-the-quiver, cooldownSeconds: -22 }

- id: at-the-very-bottom
  name: At the Very Bottom
  description: Empty the Quiver makes The Good Arrow and Long Shot ready.
  class: ranger
  spec: marksman
  level: 78
  icon: split-arrows
  traits: { curiosity: 0.3 }
  changes:
    - ability: empty-the-quiver
      effects:
        - { type: refresh, ability: the-good-arrow, to: self }
        - { type: refresh, ability: long-shot, to: self }

- id: heirloom
  name: Heirloom
  description: The Good Arrow deals 50% more damage.
  class: ranger
  spec: marksman
  level: 85
  icon: broadhead-arrow
  traits: { diligence: 0.3 }
  changes:
    - { ability: the-good-arrow, power: 0.5 }

- id: found-it-again
  name: Found It Again
  description: Each critical hit makes The Good Arrow ready 6 seconds sooner.
  class: ranger
  spec: marksman
  level: 85
  icon: broadhead-arrow
  traits: { curiosity: 0.3 }
  triggers:
    - { on: crit, effects: [{ type: refresh, ability: the-good-arrow, seconds: 6, to: self }] }

# Wolfkin

- id: strong-jaws
  name: Strong Jaws
  description: Get Him deals 70% more damage.
  class: ranger
  spec: wolfkin
  level: 34
  icon: pretty-fangs
  traits: { aggression: 0.3 }
  changes:
    - { ability: get-him, power: 0.7 }

- id: eager
  name: Eager
  description: Each Aimed Shot raises your wolf's Hackles and makes Get Him ready 4 seconds sooner.
  class: ranger
  spec: wolfkin
  level: 34
  icon: pretty-fangs
  traits: { sociability: 0.3 }
  triggers:
    - on: use
      ability: aimed-shot
      effects:
        - { type: refresh, ability: get-him, seconds: 4, to: self }
        - { type: aura, aura: hackles, to: pet }

- id: all-night-long
  name: All Night Long
  description: Howl is ready 13 seconds sooner.
  class: ranger
  spec: wolfkin
  level: 50
  icon: wolf-howl
  traits: { sociability: -0.3 }
  changes:
    - { ability: howl, cooldownSeconds: -13 }

- id: join-in
  name: Join In
  description: Howl gives you 20% more damage for 12 seconds.
  class: ranger
  spec: wolfkin
  level: 50
  icon: wolf-howl
  traits: { sociability: 0.3 }
  changes:
    - { ability: howl, effects: [{ type: aura, aura: joining-in, to: self }] }

- id: will-not-let-go
  name: Will Not Let Go
  description: Worry deals 70% more damage, and slows by 30% for 4 seconds.
  class: ranger
  spec: wolfkin
  level: 66
  icon: ragged-wound
  traits: { aggression: 0.3 }
  changes:
    - { ability: worry, power: 0.7, effects: [{ type: aura, aura: slow, seconds: 4, power: 0.3 }] }

- id: scent-of-blood
  name: Scent of Blood
  description: Get Him deals another 85% damage to an enemy that bleeds from Worry.
  class: ranger
  spec: wolfkin
  level: 66
  icon: pretty-fangs
  traits: { curiosity: 0.3 }
  changes:
    - { ability: get-him, effects: [{ type: damage, power: 0.85, when: { targetHas: worried } }] }

- id: one-mind
  name: One Mind
  description: Tooth and Arrow is ready 6 seconds sooner.
  class: ranger
  spec: wolfkin
  level: 78
  icon: claw-slashes
  traits: { sociability: 0.3 }
  changes:
    - { ability: tooth-and-arrow, cooldownSeconds: -6 }

- id: and-claw
  name: And Claw
  description: With Tooth and Arrow your wolf also claws the target for 110% damage, and enemies near it for 50%.
  class: ranger
  spec: wolfkin
  level: 78
  icon: claw-slashes
  traits: { aggression: 0.3 }
  changes:
    - ability: tooth-and-arrow
      effects:
        - { type: damage, power: 1.1, when: { pet: true } }
        - { type: damage, power: 0.5, to: nearby, when: { pet: true } }

- id: always-full-moon
  name: Always Full Moon
  description: Wolf Moon is ready 22 seconds sooner.
  class: ranger
  spec: wolfkin
  level: 85
  icon: moon-claws
  traits: { curiosity: 0.3 }
  changes:
    - { ability: wolf-moon, cooldownSeconds: -22 }

- id: grey-muzzle
  name: Grey Muzzle
  description: Your wolf deals another 25% more damage.
  class: ranger
  spec: wolfkin
  level: 85
  icon: wolf-head
  traits: { diligence: 0.3 }
  stats: { pet: 0.25 }

# Thornwarden

- id: ash-shaft
  name: Ash Shaft
  description: Boar Spear deals and heals 35% more.
  class: ranger
  spec: thornwarden
  level: 34
  icon: barbed-spear
  traits: { diligence: 0.3 }
  changes:
    - { ability: boar-spear, power: 0.35 }

- id: overgrown
  name: Overgrown
  description: Briar Ring deals 60% more damage and reaches 1 tile farther.
  class: ranger
  spec: thornwarden
  level: 34
  icon: spiked-halo
  traits: { curiosity: 0.3 }
  changes:
    - { ability: briar-ring, power: 0.6, radius: 1 }

- id: growth-rings
  name: Growth Rings
  description: Oakhide also heals you for 100% of your power.
  class: ranger
  spec: thornwarden
  level: 50
  icon: tree-roots
  traits: { aggression: -0.3 }
  changes:
    - { ability: oakhide, effects: [{ type: heal, power: 1 }] }

- id: shed-bark
  name: Shed Bark
  description: Oakhide costs no mana, and takes harmful effects off you.
  class: ranger
  spec: thornwarden
  level: 50
  icon: tree-roots
  traits: { diligence: 0.3 }
  changes:
    - { ability: oakhide, mana: -10, effects: [{ type: dispel }] }

- id: braced
  name: Braced
  description: Set Spear deals 45% more damage.
  class: ranger
  spec: thornwarden
  level: 66
  icon: pikeman
  traits: { diligence: 0.3 }
  changes:
    - { ability: set-spear, power: 0.45 }

- id: skewer
  name: Skewer
  description: Set Spear deals another 60% damage to the target and to enemies near it.
  class: ranger
  spec: thornwarden
  level: 66
  icon: pikeman
  traits: { aggression: 0.3 }
  changes:
    - { ability: set-spear, effects: [{ type: damage, power: 0.6 }, { type: damage, power: 0.6, to: nearby }] }

- id: evergreen
  name: Evergreen
  description: Second Spring is ready 20 seconds sooner.
  class: ranger
  spec: thornwarden
  level: 78
  icon: sprout
  traits: { diligence: 0.3 }
  changes:
    - { ability: second-spring, cooldownSeconds: -20 }

- id: shade-tree
  name: Shade Tree
  description: Second Spring also heals your party for 80% of your power.
  class: ranger
  spec: thornwarden
  level: 78
  icon: sprout
  traits: { sociability: 0.3 }
  changes:
    - { ability: second-spring, effects: [{ type: heal, power: 0.8, to: party }] }

- id: blackthorn
  name: Blackthorn
  description: Boar Spear deals another 50% damage to an enemy in your Briars.
  class: ranger
  spec: thornwarden
  level: 85
  icon: barbed-spear
  traits: { aggression: 0.3 }
  changes:
    - { ability: boar-spear, effects: [{ type: damage, power: 0.5, when: { targetHas: briars } }] }

- id: hedge-layer
  name: Hedge Layer
  description: Set Spear is ready 3 seconds sooner.
  class: ranger
  spec: thornwarden
  level: 85
  icon: pikeman
  traits: { diligence: 0.3 }
  changes:
    - { ability: set-spear, cooldownSeconds: -3 }
