/** A pack with a class of its own, and two of a feeble boss that has one item, for tests that play through a client. */
export const PIPER_PACK = {
  'pack.yaml': 'name: Pipers\nextends: default\n',
  'classes.yaml': `- { id: piper, name: Piper, description: Pipes., role: damage, figure: innkeeper, icon: shouting,
    health: 95, power: 9, attack: { range: 8, seconds: 1, visual: spark } }
`,
  'specs.yaml': `- { id: droner, name: Droner, description: Drones., class: piper, icon: fangs }
- { id: marcher, name: Marcher, description: Marches., class: piper, icon: leather-boot }
`,
  'abilities.yaml': `- { id: pipers-march, name: March, description: Hastens the party., class: piper, spec: marcher, level: 2,
    icon: leather-boot, visual: song, target: party, radius: 12, effects: [{ type: aura, aura: in-step }] }
- { id: pipers-finale, name: Finale, description: Needs the march., class: piper, spec: marcher, level: 3, icon: sunbeams,
    visual: beam, target: self, requires: { has: in-step }, effects: [{ type: consume, aura: in-step }] }
`,
  'auras.yaml': `- { id: in-step, name: In Step, description: Faster by a tenth., icon: leather-boot, seconds: 90,
    stats: { haste: 0.1 } }
`,
  'talents.yaml': `- { id: deep-lungs, name: Deep Lungs, description: More mana., class: piper, level: 4, icon: waterskin, stats: { mana: 0.2 } }
- { id: light-feet, name: Light Feet, description: Walks faster., class: piper, level: 4, icon: fangs, stats: { speed: 0.2 } }
`,
  'items.yaml': `- { id: rat-crown, name: Rat Crown, kind: gear, slot: head, quality: epic, icon: visored-helm, level: 10,
    price: 100, stats: { haste: 0.05 }, boss: rat-king }
`,
  'monsters/yard.yaml': `- { id: rat-king, name: Rat King, creature: wolf, colour: "#555555", rank: boss, behaviour: passive,
    toughness: 0.8, ferocity: 0.1, phases: [{ below: 0.99, says: "My crown!" }],
    mechanics: [{ type: pulse, everySeconds: 1, seconds: 1 }] }
`,
  'links.yaml': '- { id: yard-flight, kind: taxi, ends: [yard/roost, free-city/roost], seconds: 15, fare: 0 }\n',
  'maps/yard.yaml': `id: yard
name: The Yard
kind: wild
territory: neutral
theme: meadow
size: [32, 32]
woods: 0
entry: [18, 18]
graveyards: [[22, 22]]
stops: [{ id: roost, kind: taxi, at: [26, 8] }]
spots: [{ id: nest, name: The Nest, kind: lair, at: [14, 18], radius: 2, scene: bare, levels: [10, 10], monsters: { rat-king: 2 } }]
`,
  'mu.yaml': 'skills: { pipers-march: 48 }\n',
};
