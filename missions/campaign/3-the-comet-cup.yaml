# yaml-language-server: $schema=../mission.schema.json
id: comet-cup
title: The Comet Cup
summary: A race. Every rider in the Cockpit is one fewer at the guns.
stars_needed: 2
distance: 3900

briefing:
  - Somebody has entered us in the Comet Cup. It was me.
  - Our thrusters alone will not get us there in time, so pilot for speed, and keep them mended.
  - caller: Duchess Velocity
    text:
      - A delivery van! How sweet. Do wave as I go by.
      - I have won eleven times, darlings. I have had the shelf made longer.

start:
  components: 2

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.01, 4.72, 7.69]
    normal: [2.74, 5.65, 9.22]
    hard: [3.57, 6.88, 10.7]
  style: mixed
  lasers: 10

goals:
  finish:
    text: Finish by turn thirteen
    required: true
    by_turn: 13
  cup:
    text: Beat the Duchess, by finishing by turn eleven
    by_turn: 11

story:
  - when: {turn: 2}
    say:
      caller: Race Control
      text:
        - Pirates on the course! The judges have ruled that they count as scenery.
        - The Duchess leads. The Spark is, well, the Spark is taking part.

  - when: {turn: 4}
    ask:
      text: We can swing close to the sun. That gains three hundred units, but drains a thruster. Slingshot, or cruise?
      options:
        - word: slingshot
          say: Hold on to something.
          shortcut: 300
          ahead: {environment: solar storm, turns: 2}
          danger: {cause: the heat of the sun, thruster: left, drain: 2}
        - word: cruise
          say: I shall use the time to tune the thrusters.
          thrusters: 1

  - when: {turn: 7}
    say:
      caller: Duchess Velocity
      text:
        - Still there? Oh dear, I seem to have dropped all my luggage.
        - You are spoiling my view. Do have some hat boxes.
    danger: {cause: flying luggage, impacts: 3}

  - when: {distance: 3000}
    say:
      caller: Race Control
      text: Into the last straight, and the crowd is chanting for the delivery van!

victory:
  - caller: Duchess Velocity
    text:
      - Well flown, darlings. I have not had to try so hard in years.
      - That was rather fun. Same time next year?
defeat:
  - The judges have packed up the finish line. Still, I have never enjoyed a corner so much.
