"""Solids of flat faces, and the nets that fold into them."""
