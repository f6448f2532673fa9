# Written by `muster pack import-mu`. The .tmj files hold the terrain that you imported, which may not be yours to pass on.
name: Muster on MU terrain
extends: default
