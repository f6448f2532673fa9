name: The Glade and its cellar
extends: default
