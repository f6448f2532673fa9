The Glade: Lichtung
The Lodge: Jagdhütte
Wolf Den: Wolfsbau
Moss Wolf: Mooswolf
