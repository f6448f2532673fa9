# A name is a start, perhaps a middle, and an ending. Starts and middles end in a consonant, and middles and endings
# begin with a vowel, so that every name can be spoken.

starts: [
  Ad, Aed, Al, Ald, Am, Ans, Ar, Arv, Ash, Bal, Bel, Ber, Bran, Bren, Bryn, Cad, Cael, Cal, Car, Cas, Cel, Cor, Dal,
  Dar, Del, Dor, Dun, Ed, El, Eld, Elm, Em, Er, Ev, Fael, Fal, Far, Fen, Fin, Gal, Gar, Gil, Gis, Gor, Gwen, Had,
  Hal, Har, Hel, Id, Il, Is, Iv, Jar, Jes, Jor, Kael, Kal, Kel, Kes, Kor, Lan, Leof, Lin, Lor, Luc, Lys, Mael, Mal,
  Mar, Mel, Mer, Mir, Mor, Nar, Ner, Nim, Nol, Nor, Od, Ol, Or, Os, Pel, Per, Quil, Ran, Ren, Rhod, Rol, Ros, Sab,
  Sel, Ser, Sil, Sol, Syl, Tal, Tam, Tav, Thal, Ther, Thor, Tor, Ul, Val, Var, Vel, Ver, Wen, Wil, Wyn, Yor, Ys,
  Zan, Zel
  ]

middles: [
  am, an, ar, av, el, en, er, ev, id, il, in, ol, or
  ]

endings: [
  a, ada, ak, an, ara, ard, as, ea, ek, en, ena, es, eth, ette, eus, ia, ian, ias, ic, iel, ien, ik, in, ina, ion,
  ira, ith, ius, o, old, or, ora, os, und, ya, yn, ys
  ]
