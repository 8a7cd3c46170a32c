"""Buildings and props: their content, their solids and their looks."""
