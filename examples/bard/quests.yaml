npcs:
  - id: fiddler-odo
    name: { en: Fiddler Odo, de: Fiedler Odo }
    figure: merchant
    at: larkmead/barleycross
    greeting: { en: I know two tunes. One of them is finished., de: Ich kann zwei Lieder. Eines davon ist fertig. }

quests:
  - id: a-rhyme-for-slime
    title: { en: A Rhyme for Slime, de: Ein Reim auf Schleim }
    level: 2
    faction: dawn
    giver: fiddler-odo
    offer:
      en: My ballad says that a hero slew three Dew Slimes. I do not sing lies, so would you mind?
      de: In meiner Ballade erschlägt ein Held drei Tauschleime. Ich singe keine Lügen. Wärst du so gut?
    thanks: { en: Now it is history., de: Jetzt ist es Geschichte. }
    goal: { kind: slay, monster: dew-slime, count: 3, at: larkmead/dewy-hollow }

  - id: first-performance
    title: { en: First Performance, de: Uraufführung }
    level: 2
    after: [a-rhyme-for-slime]
    faction: dawn
    giver: fiddler-odo
    offer:
      en: Sing it down the Wishing Well. If the echo comes back, we shall risk people.
      de: Sing sie in den Wunschbrunnen. Wenn das Echo zurückkommt, wagen wir uns an Menschen.
    thanks: { en: It asked for an encore? That well has taste., de: Er wollte eine Zugabe? Der Brunnen hat Geschmack. }
    gear: fine
    goal:
      kind: use
      action: { en: Sing into the well, de: In den Brunnen singen }
      places:
        - at: larkmead/wishing-well
          finds: { en: The echo gets the second verse wrong., de: Das Echo verpatzt die zweite Strophe. }
