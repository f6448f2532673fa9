Valley of Loren: Lorental
The Bridge: Brücke
Lorencia: Lorencia
Fountain Square: Brunnenplatz
North Square: Nordplatz
South Square: Südplatz
The Inn: Gasthaus
The Tavern: Schenke
The Market: Markt
North Market: Nordmarkt
The Smithy: Schmiede
The Drill Ground: Exerzierplatz
The Wayside Camp: Weglager
The Old Walls: Alte Mauern
The Stone Ring: Steinkreis
The Moat: Stadtgraben
The West Bank: Westufer
East Meadow: Ostwiese
South Meadow: Südwiese
West Meadow: Westwiese
Spider Field: Spinnenfeld
River Bend: Flussbiegung
North Field: Nordfeld
Bear Crags: Bärenklippen
The Far Woods: Ferner Wald
Land of Trials: Prüfungsland
The Landing: Anleger
The Overlook: Ausguck
