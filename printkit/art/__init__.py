"""Vector art in millimetres: the drawing model, its writers, and all that is drawn with it."""
