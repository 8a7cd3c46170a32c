title: Barrow Deep
extends: blank
needs: Six six-sided dice, and a mat of 25 mm squares
credits: An example of a game of one's own. Its rules show how pages are made, and are untested.
decks:
  treasure: {back: treasure-chest}
