- name: Juggernog
  cost: 50
  threshold: 2
  official: [text]
  colour: red
  emblem: shield
  text: Add {{ perk.threshold }} to your wound threshold for as long as you hold it.

- name: Quick Revive
  cost: 30
  bleed_out: 1
  official: [text]
  colour: sky
  emblem: heart
  text: >-
    Your bleed-out clock has {{ rules.bleed_out + perk.bleed_out }} segments. Rescuing you takes
    one action, and leaves you standing.

- name: Speed Cola
  cost: 45
  official: [cost]
  colour: green
  emblem: bolt
  text: Reloading no longer costs your action.
