# Every knight

- id: next-please
  name: Next, Please
  description: Each kill heals you for 80% of your power and gives you 5 mana.
  class: knight
  level: 6
  icon: broadsword
  traits: { aggression: 0.3 }
  triggers:
    - { on: kill, effects: [{ type: heal, power: 0.8, to: self }, { type: mana, amount: 5, to: self }] }

- id: bell-ringer
  name: Bell Ringer
  description: Shield Bash costs 10 less mana and is ready 2 seconds sooner.
  class: knight
  level: 6
  icon: shield-bash
  traits: { curiosity: 0.3 }
  changes:
    - { ability: shield-bash, mana: -10, cooldownSeconds: -2 }

- id: marching-boots
  name: Marching Boots
  description: You walk 8% faster.
  class: knight
  level: 6
  icon: sprint
  traits: { diligence: 0.3 }
  stats: { speed: 0.08 }

- id: no-patience
  name: No Patience
  description: Headlong is ready 8 seconds sooner.
  class: knight
  level: 22
  icon: sprint
  traits: { aggression: 0.3 }
  changes:
    - { ability: headlong, cooldownSeconds: -8 }

- id: on-their-toes
  name: On Their Toes
  description: Headlong ends on the enemy's foot, which holds it in place for 2 seconds.
  class: knight
  level: 22
  icon: sprint
  traits: { diligence: 0.3 }
  changes:
    - { ability: headlong, effects: [{ type: aura, aura: root, seconds: 2 }] }

- id: easy-turn
  name: Easy Turn
  description: Steel Circle costs 10 less mana.
  class: knight
  level: 26
  icon: sword-spin
  traits: { diligence: 0.3 }
  changes:
    - { ability: steel-circle, mana: -10 }

- id: wide-berth
  name: Wide Berth
  description: Steel Circle deals 30% more damage and reaches 1 tile farther.
  class: knight
  level: 26
  icon: sword-spin
  traits: { aggression: 0.3 }
  changes:
    - { ability: steel-circle, power: 0.3, radius: 1 }

- id: sharp-elbows
  name: Sharp Elbows
  description: Iron Elbow is ready 4 seconds sooner.
  class: knight
  level: 38
  icon: elbow-pad
  traits: { sociability: 0.3 }
  changes:
    - { ability: iron-elbow, cooldownSeconds: -4 }

- id: winded
  name: Winded
  description: Iron Elbow also halves the enemy's speed for 5 seconds.
  class: knight
  level: 38
  icon: elbow-pad
  traits: { aggression: 0.3 }
  changes:
    - { ability: iron-elbow, effects: [{ type: aura, aura: slow, seconds: 5, power: 0.5 }] }

- id: breather
  name: Breather
  description: Stand Fast also heals you for 100% of your power.
  class: knight
  level: 46
  icon: checked-shield
  traits: { aggression: -0.3 }
  changes:
    - { ability: stand-fast, effects: [{ type: heal, power: 1 }] }

- id: shrug-it-off
  name: Shrug It Off
  description: Stand Fast costs no mana, and takes harmful effects off you.
  class: knight
  level: 46
  icon: checked-shield
  traits: { curiosity: 0.3 }
  changes:
    - { ability: stand-fast, mana: -15, effects: [{ type: dispel }] }

- id: squared-up
  name: Squared Up
  description: Challenge gives you 8% more armour for 4 seconds.
  class: knight
  level: 54
  icon: shouting
  traits: { diligence: 0.3 }
  changes:
    - { ability: challenge, effects: [{ type: aura, aura: squared-up, to: self }] }

- id: cheap-insults
  name: Cheap Insults
  description: Challenge costs no mana, and slows the enemy by 30% for 3 seconds.
  class: knight
  level: 54
  icon: shouting
  traits: { sociability: 0.3 }
  changes:
    - { ability: challenge, mana: -8, effects: [{ type: aura, aura: slow, seconds: 3, power: 0.3 }] }

- id: big-breakfast
  name: Big Breakfast
  description: You have 6% more health.
  class: knight
  level: 62
  icon: checked-shield
  traits: { sociability: -0.3 }
  stats: { health: 0.06 }

- id: good-patient
  name: Good Patient
  description: You are healed for 8% more.
  class: knight
  level: 62
  icon: healing
  traits: { sociability: 0.3 }
  stats: { mending: 0.08 }

- id: too-stubborn
  name: Too Stubborn
  description: A hit that leaves you below 30% health shields you for 250% of your power, once in 90 seconds.
  class: knight
  level: 70
  icon: checked-shield
  traits: { diligence: 0.3 }
  triggers:
    - on: hurt
      everySeconds: 90
      when: { below: 0.3 }
      effects:
        - { type: aura, aura: shield, seconds: 8, power: 2.5, to: self }

- id: cornered
  name: Cornered
  description: A hit that leaves you below half health gives you 15% more damage for 10 seconds, once in 45 seconds.
  class: knight
  level: 70
  icon: broadsword
  traits: { aggression: 0.3 }
  triggers:
    - { on: hurt, everySeconds: 45, when: { below: 0.5 }, effects: [{ type: aura, aura: cornered, to: self }] }

- id: follow-through
  name: Follow-Through
  description: Mighty Strike also deals 50% damage to enemies near the target.
  class: knight
  level: 82
  icon: broadsword
  traits: { aggression: 0.3 }
  changes:
    - { ability: mighty-strike, effects: [{ type: damage, power: 0.5, to: nearby }] }

- id: old-habit
  name: Old Habit
  description: Mighty Strike costs 3 less mana.
  class: knight
  level: 82
  icon: broadsword
  traits: { diligence: 0.3 }
  changes:
    - { ability: mighty-strike, mana: -3 }

# Gatekeeper

- id: filed-edge
  name: Filed Edge
  description: Shield Rim deals 50% more damage.
  class: knight
  spec: gatekeeper
  level: 34
  icon: round-shield
  traits: { aggression: 0.3 }
  changes:
    - { ability: shield-rim, power: 0.5 }

- id: heavy-tread
  name: Heavy Tread
  description: Iron Heel deals 100% more damage and reaches 1 tile farther.
  class: knight
  spec: gatekeeper
  level: 34
  icon: earth-crack
  traits: { sociability: 0.3 }
  changes:
    - { ability: iron-heel, power: 1, radius: 1 }

- id: oak-beam
  name: Oak Beam
  description: Bar the Gate soaks up 35% more.
  class: knight
  spec: gatekeeper
  level: 50
  icon: closed-doors
  traits: { diligence: 0.3 }
  changes:
    - { ability: bar-the-gate, power: 0.35 }

- id: room-for-two
  name: Room for Two
  description: Bar the Gate also shields the most hurt of your party for 60% of your power.
  class: knight
  spec: gatekeeper
  level: 50
  icon: closed-doors
  traits: { sociability: 0.3 }
  changes:
    - { ability: bar-the-gate, effects: [{ type: aura, aura: shield, seconds: 12, power: 0.6, to: weakest }] }

- id: firm-reply
  name: Firm Reply
  description: Answering Blow deals 35% more damage and gives you 1 Grit.
  class: knight
  spec: gatekeeper
  level: 66
  icon: shield-reflect
  traits: { diligence: 0.3 }
  changes:
    - { ability: answering-blow, power: 0.35, effects: [{ type: aura, aura: grit, to: self }] }

- id: cutting-reply
  name: Cutting Reply
  description: Answering Blow makes the target and enemies near it bleed for 90% damage over 6 seconds.
  class: knight
  spec: gatekeeper
  level: 66
  icon: shield-reflect
  traits: { aggression: 0.3 }
  changes:
    - { ability: answering-blow, effects: [{ type: aura, aura: nicked }, { type: aura, aura: nicked, to: nearby }] }

- id: still-here
  name: Still Here
  description: Not One Step is ready 30 seconds sooner.
  class: knight
  spec: gatekeeper
  level: 78
  icon: stone-wall
  traits: { sociability: -0.3 }
  changes:
    - { ability: not-one-step, cooldownSeconds: -30 }

- id: behind-me
  name: Behind Me
  description: Not One Step also gives your party 10% more armour.
  class: knight
  spec: gatekeeper
  level: 78
  icon: stone-wall
  traits: { sociability: 0.3 }
  changes:
    - { ability: not-one-step, effects: [{ type: aura, aura: behind-me, to: party }] }

- id: oiled-chains
  name: Oiled Chains
  description: Portcullis is ready 7 seconds sooner.
  class: knight
  spec: gatekeeper
  level: 85
  icon: portculis
  traits: { diligence: 0.3 }
  changes:
    - { ability: portcullis, cooldownSeconds: -7 }

- id: closing-time
  name: Closing Time
  description: Portcullis deals 40% more damage, and 100% to enemies near the target.
  class: knight
  spec: gatekeeper
  level: 85
  icon: portculis
  traits: { aggression: 0.3 }
  changes:
    - { ability: portcullis, power: 0.4, effects: [{ type: damage, power: 1, to: nearby }] }

# Duellist

- id: showman
  name: Showman
  description: Flourish deals 30% more damage.
  class: knight
  spec: duellist
  level: 34
  icon: sabers-choc
  traits: { sociability: 0.3 }
  changes:
    - { ability: flourish, power: 0.3 }

- id: footwork
  name: Footwork
  description: Lunge deals 30% more damage and gives you 2 Tempo.
  class: knight
  spec: duellist
  level: 34
  icon: thrust
  traits: { diligence: 0.3 }
  changes:
    - { ability: lunge, power: 0.3, effects: [{ type: aura, aura: tempo, to: self }] }

- id: deep-cut
  name: Deep Cut
  description: First Blood deals 55% more damage.
  class: knight
  spec: duellist
  level: 50
  icon: bleeding-wound
  traits: { aggression: 0.3 }
  changes:
    - { ability: first-blood, power: 0.55 }

- id: same-spot
  name: Same Spot
  description: Lunge deals another 60% damage to an enemy that bleeds from your First Blood.
  class: knight
  spec: duellist
  level: 50
  icon: thrust
  traits: { diligence: 0.3 }
  changes:
    - { ability: lunge, effects: [{ type: damage, power: 0.6, when: { targetHas: first-blood } }] }

- id: and-another-thing
  name: And Another Thing
  description: Last Word deals 10% more damage and is ready 5 seconds sooner.
  class: knight
  spec: duellist
  level: 66
  icon: piercing-sword
  traits: { sociability: 0.3 }
  changes:
    - { ability: last-word, cooldownSeconds: -5, power: 0.1 }

- id: point-made
  name: Point Made
  description: Last Word deals 30% more damage and gives you 3 Tempo.
  class: knight
  spec: duellist
  level: 66
  icon: piercing-sword
  traits: { diligence: 0.3 }
  changes:
    - { ability: last-word, power: 0.3, effects: [{ type: aura, aura: tempo, stacks: 3, to: self }] }

- id: daily-drill
  name: Daily Drill
  description: Perfect Measure is ready 20 seconds sooner.
  class: knight
  spec: duellist
  level: 78
  icon: duel
  traits: { diligence: 0.3 }
  changes:
    - { ability: perfect-measure, cooldownSeconds: -20 }

- id: from-the-top
  name: From the Top
  description: Perfect Measure gives you 5 Tempo, and makes Signature and Last Word ready.
  class: knight
  spec: duellist
  level: 78
  icon: duel
  traits: { curiosity: 0.3 }
  changes:
    - ability: perfect-measure
      effects:
        - { type: refresh, ability: signature, to: self }
        - { type: refresh, ability: last-word, to: self }
        - { type: aura, aura: tempo, stacks: 5, to: self }

- id: underlined
  name: Underlined
  description: Signature ends in a fourth cut of 160% damage.
  class: knight
  spec: duellist
  level: 85
  icon: triple-scratches
  traits: { aggression: 0.3 }
  changes:
    - { ability: signature, effects: [{ type: damage, power: 1.6 }] }

- id: applause
  name: Applause
  description: After a Flourish you deal 10% more damage for 6 seconds.
  class: knight
  spec: duellist
  level: 85
  icon: sabers-choc
  traits: { sociability: 0.3 }
  changes:
    - { ability: flourish, effects: [{ type: aura, aura: applause, to: self }] }

# Hothead

- id: both-hands
  name: Both Hands
  description: Wild Swing deals 30% more damage.
  class: knight
  spec: hothead
  level: 34
  icon: sideswipe
  traits: { aggression: 0.3 }
  changes:
    - { ability: wild-swing, power: 0.3 }

- id: short-fuse
  name: Short Fuse
  description: See Red is ready 7 seconds sooner.
  class: knight
  spec: hothead
  level: 34
  icon: brute
  traits: { diligence: -0.3 }
  changes:
    - { ability: see-red, cooldownSeconds: -7 }

- id: full-steam
  name: Full Steam
  description: Let Off Steam deals and heals 60% more.
  class: knight
  spec: hothead
  level: 50
  icon: punch
  traits: { aggression: -0.3 }
  changes:
    - { ability: let-off-steam, power: 0.6 }

- id: worked-up
  name: Worked Up
  description: Let Off Steam makes Wild Swing ready and gives you 4 mana.
  class: knight
  spec: hothead
  level: 50
  icon: punch
  traits: { aggression: 0.3 }
  changes:
    - ability: let-off-steam
      effects:
        - { type: refresh, ability: wild-swing, to: self }
        - { type: mana, amount: 4, to: self }

- id: against-the-grain
  name: Against the Grain
  description: Helm Splitter deals 35% more damage.
  class: knight
  spec: hothead
  level: 66
  icon: cracked-helm
  traits: { diligence: 0.3 }
  changes:
    - { ability: helm-splitter, power: 0.35 }

- id: flying-splinters
  name: Flying Splinters
  description: Helm Splitter has a 40% chance of another 120% damage, and deals 40% to enemies near the target.
  class: knight
  spec: hothead
  level: 66
  icon: cracked-helm
  traits: { curiosity: 0.3 }
  changes:
    - ability: helm-splitter
      effects:
        - { type: damage, power: 1.2, chance: 0.4 }
        - { type: damage, power: 0.4, to: nearby }

- id: early-harvest
  name: Early Harvest
  description: Threshing deals 15% more damage and is ready 5 seconds sooner.
  class: knight
  spec: hothead
  level: 78
  icon: scythe
  traits: { diligence: 0.3 }
  changes:
    - { ability: threshing, cooldownSeconds: -5, power: 0.15 }

- id: whole-field
  name: Whole Field
  description: Threshing deals 45% more damage and reaches 1 tile farther.
  class: knight
  spec: hothead
  level: 78
  icon: scythe
  traits: { aggression: 0.3 }
  changes:
    - { ability: threshing, power: 0.45, radius: 1 }

- id: lid-off
  name: Lid Off
  description: Boil Over deals 85% more damage.
  class: knight
  spec: hothead
  level: 85
  icon: cooking-pot
  traits: { aggression: 0.3 }
  changes:
    - { ability: boil-over, power: 0.85 }

- id: for-good-measure
  name: For Good Measure
  description: Each critical hit is followed by a blow of 70% damage.
  class: knight
  spec: hothead
  level: 85
  icon: punch
  traits: { curiosity: 0.3 }
  triggers:
    - { on: crit, effects: [{ type: damage, power: 0.7 }] }
