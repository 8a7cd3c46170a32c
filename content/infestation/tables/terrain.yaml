- name: Corridor
  roll: d6
  die: true
  house: false
  rows:
    - {score: 1, result: Straight, picture: straight-on, text: The way runs on.}
    - {score: 2, result: Stairs, picture: stairway, text: "Outdoors, a bridge or a station."}
    - {score: 3, result: Door, picture: shut-door, text: Roll the Door die.}
    - {score: 4, result: Left, picture: left-turn, text: The way turns left.}
    - {score: 5, result: Right, picture: right-turn, text: The way turns right.}
    - {score: 6, result: T-junction, picture: t-junction, text: Roll again for its shape.}

- name: Door
  roll: d6
  die: true
  house: false
  rows:
    - {score: 1-2, result: Open, picture: open-door, text: Walk through. So can they.}
    - {score: 3, result: Locked, picture: locked-door, text: Find the key or break it down.}
    - {score: 4, result: Stuck, picture: stuck-door, text: It will have to be forced.}
    - {score: 5, result: Trapped, picture: trapped-door, text: The GM says how.}
    - {score: 6, result: Sealed, picture: sealed-door, text: "Barred, or it wants a keycard or a big gun."}

- name: Junction
  roll: d6
  house: false
  rows:
    - {score: 1-2, result: From the left, picture: left-branch}
    - {score: 3-4, result: From the right, picture: right-branch}
    - {score: 5-6, result: Across your path, picture: t-junction}
