"""Print packs for tabletop zombie games: read, validate, plan, draw, bind."""
