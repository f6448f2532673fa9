- id: knight
  name: Knight
  description: Stands in front, keeps the enemy's attention and outlasts it.
  role: tank
  figure: knight
  icon: broadsword
  frequency: 1
  health: 130
  power: 8
  armour: 0.2
  threat: 4.5
  attack: { range: 1.5, seconds: 2, visual: slash }

- id: priest
  name: Priest
  description: Mends wounds, raises the fallen and answers the wicked with light.
  role: healer
  figure: priest
  icon: holy-symbol
  frequency: 1
  health: 95
  power: 8
  attack: { range: 8, seconds: 2.2, visual: holy }

- id: mage
  name: Mage
  description: Burns and freezes from afar, and had better stay there.
  role: damage
  figure: mage
  icon: wizard-staff
  frequency: 1.3
  health: 85
  power: 10
  attack: { range: 9, seconds: 2.2, visual: fire }

- id: ranger
  name: Ranger
  description: Hunts with a bow, a little poison and a loyal wolf.
  role: damage
  figure: ranger
  icon: pocket-bow
  frequency: 1.3
  health: 100
  power: 8
  armour: 0.05
  attack: { range: 9, seconds: 2, visual: arrow }
  pet: hunting-wolf
