title: My game
game: blank

theme:
  neutral: true
  emblem: emblem.svg
  colours:
    ink: "#1b2029"
    muted: "#565d69"
    rule: "#a9adb3"
    panel: "#f5f2ea"
    signal: "#e0b552"
    wash: "#f1e9d4"
    scenery: "#dcd2b4"
    danger: "#9b3a2a"
    safe: "#2f6b52"
    banner: "#26405c"
  fonts:
    display:
      - fonts/Alegreya_600SemiBold.ttf
      - fonts/Alegreya_800ExtraBold.ttf
