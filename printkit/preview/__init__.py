"""Shows a pack's pages in a browser, and draws them again as its files are saved."""
