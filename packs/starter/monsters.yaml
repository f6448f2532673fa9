- id: moss-wolf
  name: Moss Wolf
  creature: wolf
  colour: "#5a7a4a"
  behaviour: passive
