name: My realm
# What this pack does not hold comes from there.
extends: default
