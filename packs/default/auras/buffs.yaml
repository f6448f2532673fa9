# From the buffs that crafters make

- id: whetted
  name: Whetted
  description: Each stack adds 0.5% damage.
  icon: stone-block
  seconds: 900
  stacks: 8
  dispellable: false
  stats: { damage: 0.005 }

- id: brisk
  name: Brisk
  description: Each stack adds 0.5% haste.
  icon: round-bottom-flask
  seconds: 900
  stacks: 8
  dispellable: false
  stats: { haste: 0.005 }

- id: warded
  name: Warded
  description: Each stack adds 0.5% armour.
  icon: totem-head
  seconds: 900
  stacks: 8
  dispellable: false
  stats: { armour: 0.005 }
