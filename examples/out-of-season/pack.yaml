title: Out of Season
extends: left-416-dead
author: Shingle Press
tagline: The resort is closed. The visitors have not been told.
credits: "**Out of Season** is an example that comes with printkit, under the MIT licence. Shingle Press is fictional."
theme:
  office: Resort Safety Committee
  emblem: logo.svg
  colours: {signal: "#5cc8d7"}
decks:
  events:
    title: Seaside events
    back: yes
    colours: {Trouble: danger, Luck: safe, Bargain: signal}
