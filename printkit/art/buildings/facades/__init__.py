"""The art on the faces of buildings."""
