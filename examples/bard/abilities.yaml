- id: wrong-note
  name: Wrong Note
  description: A chord that really hurts.
  class: bard
  icon: shouting
  visual: shout
  target: enemy
  range: 8
  mana: 8
  castSeconds: 1.5
  effects:
    - { type: damage, power: 2 }

- id: quick-march
  name: Quick March
  description: Hastens you and your party by 20% for 15 seconds.
  class: bard
  icon: leather-boot
  visual: song
  target: party
  radius: 12
  mana: 10
  effects:
    - { type: aura, aura: marching }
  hints:
    - { for: attack, priority: 10, when: { lacks: marching } }
