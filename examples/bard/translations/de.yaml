Bard: Barde
Hurts enemies with chords, and hurries friends with songs.: Verletzt Feinde mit Akkorden und treibt Freunde mit Liedern an.
Lute: Laute
Wrong Note: Schiefer Ton
A chord that really hurts.: Ein Akkord, der wirklich wehtut.
Quick March: Eilmarsch
Hastens you and your party by 20% for 15 seconds.: Beschleunigt dich und deine Gruppe 15 Sekunden lang um 20 %.
Marching: Im Marschtritt
Hastened by 20%.: Um 20 % beschleunigt.
