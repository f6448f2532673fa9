# Each capital has a trainer, by its dummies.
npcs:
  - id: dawn-trainer
    name: { en: Trainer Holt, de: Lehrmeister Holt }
    figure: knight
    at: dawn-capital/dummies
    trainer: true
    greeting: { en: "Whatever you were taught, I can unteach it by noon.", de: "Was man dir auch beigebracht hat, bis Mittag habe ich es dir abgewöhnt." }
  - id: dusk-trainer
    name: { en: Trainer Vesper, de: Lehrmeisterin Vesper }
    figure: ranger
    at: dusk-capital/dummies
    trainer: true
    greeting: { en: "Changing your mind is a manoeuvre. We practise it here.", de: "Die Meinung zu ändern ist ein Manöver. Wir üben es hier." }
  - id: free-trainer
    name: { en: Trainer Marl, de: Lehrmeister Marl }
    figure: guard
    at: free-city/dummies
    trainer: true
    greeting: { en: "I teach both sides the same tricks. It keeps them coming back.", de: "Ich zeige beiden Seiten dieselben Kniffe. So kommen sie immer wieder." }
