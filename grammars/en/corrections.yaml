# Spark Riders: putting her record right. The same phrases carry out a card that she does not know.
language: en
intents:
  set_room:
    data:
      - sentences: ["set <room> to {code}"]
        metadata: {examples: [Set the Deck to code orange]}
      - sentences: ["<room> (is|should be) {code}"]
        metadata: {named: true, examples: [The Deck is code orange]}
  set_thruster:
    data:
      - sentences: ["<thruster> is at power {power}", "set <thruster> to [power|level] {power}"]
        metadata: {examples: [The left thruster is at power two, Set the left thruster to one]}
      - sentences: ["<thruster> (is|should be) (at|[at] power) {power}"]
        metadata: {named: true, examples: [The right thruster is at three]}
      - sentences: ["<thruster> is out of service"]
        slots: {power: 0}
        metadata: {named: true, examples: [The right thruster is out of service]}
      - sentences: ["<thruster> is at full power"]
        slots: {power: 3}
        metadata: {named: true, examples: [The left thruster is at full power]}
  put_back:
    data:
      - sentences: ["<ship> is still (here|in play)"]
        metadata: {examples: [Green is still here]}
      - sentences: ["<ship> is still (there|alive)", "put <ship> back"]
        metadata: {named: true, examples: [Red is still there, Put the blue ship back]}
  move_ship:
    data:
      - sentences: ["<ship> is (on|in) the {zone}", "move <ship> to the {zone}"]
        metadata: {named: true, examples: [Blue is on the left side, Move red to the approach zone]}
  remove_ship:
    data:
      - sentences: ["remove <ship>", "<ship> has left"]
        metadata: {named: true, examples: [Remove the yellow ship, Gray has left]}
  add_distance:
    data:
      - sentences: ["add {distance} <units>", "add distance {distance}"]
        metadata: {examples: [Add two hundred units, Add distance fifty]}
  take_distance:
    data:
      - sentences: ["(subtract|take back) {distance} <units>"]
        metadata: {examples: [Subtract one hundred units]}

expansion_rules:
  units: "([astronomical] units|au|a u|[to [the]] distance)"

lists:
  code:
    values:
      - {in: "(intact|undamaged)", out: intact}
      - {in: "[code] orange", out: orange}
      - {in: "[code] red", out: red}
      - {in: destroyed, out: destroyed}
  power: {range: {from: 0, to: 3}}
  zone:
    values:
      - {in: "left [side]", out: left}
      - {in: "right [side]", out: right}
      - {in: "approach [zone]", out: approach}
  distance: {range: {from: 1, to: 5000}}
