- id: bard
  name: Bard
  description: Hurts enemies with chords, and hurries friends with songs.
  role: damage
  figure: innkeeper
  icon: shouting
  health: 95
  power: 9
  attack: { range: 8, seconds: 2, visual: spark }
