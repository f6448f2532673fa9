name: With a bard
extends: default
