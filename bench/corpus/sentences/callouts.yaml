# Forms of callouts by kind and intent, written and labelled by a model.
# {room}, {count}, {level}, {color} and {side} fill the slot of that name. {times} and {hits} are the
# count as "twice" and "two hits". A slot that starts with "not_" is a slip that the speaker corrects.
rulebook:
  hit: ["{room} hit {count} times. Over."]
  neutralized: ["Target {color} neutralized. {over}."]
  speed: ["Speed piloting. Level {level}. {over}."]
  offensive: ["Offensive piloting. Level {level}. {over}."]
  repair: ["{room}, repaired level {level}. Over."]
  thruster: ["{side} thruster. Repaired level {level}. {over}."]
variant:
  hit:
    - "{room} hit {times}, {over}."
    - "The {room} was hit {times}, {over}."
    - "The {room} got hit {times}. {over}."
    - "Iris, {room} hit {times}."
    - "Iris, the {room} took {hits}."
    - "{hits} on the {room}, {over}."
  neutralized:
    - "{color} target neutralized, {over}."
    - "Iris, target {color} neutralized."
    - "{color} ship destroyed, {over}."
    - "Iris, {color} is down."
    - "{color} enemy neutralized. {over}."
  speed:
    - "Iris, speed piloting level {level}."
    - "Speed level {level}, {over}."
    - "Speed piloting at level {level}, {over}."
  offensive:
    - "Iris, offensive piloting level {level}."
    - "Offensive level {level}, {over}."
    - "I'm doing offensive piloting level {level}, {over}."
  repair:
    - "Iris, {room} repaired level {level}."
    - "{room} repair level {level}, {over}."
    - "Level {level} repair on the {room}, {over}."
    - "{room} fixed, level {level}, {over}."
  thruster:
    - "Iris, {side} thruster repaired level {level}."
    - "{side} thruster repair level {level}, {over}."
    - "{side} thruster fixed, level {level}, {over}."
  new_turn: ["New turn, {over}.", "Next turn, {over}.", "Iris, next turn.", "Iris, end of turn."]
  undo: ["Undo, {over}.", "Undo that, {over}.", "Iris, undo.", "Iris, cancel that."]
  repeat: ["Repeat, {over}.", "Repeat that, {over}.", "Iris, repeat.", "Iris, say again."]
  status: ["Status, {over}.", "Ship status, {over}.", "Iris, status.", "Iris, status report."]
filler:
  hit:
    - "Um, {room} hit {times}, {over}."
    - "Okay, the {room} was hit, uh, {times}, {over}."
    - "So, {room} hit {times}. {over}."
  neutralized: ["Okay, target {color} neutralized, {over}.", "Target, uh, {color} neutralized, {over}."]
  speed: ["All right, speed piloting, um, level {level}, {over}."]
  offensive: ["Okay so, offensive piloting level {level}, {over}."]
  repair: ["Uh, {room} repaired level {level}, {over}.", "Okay Iris, {room} repaired, um, level {level}."]
  thruster: ["Okay, {side} thruster repaired, uh, level {level}, {over}."]
correction:
  hit:
    - "{room} hit {not_times}, no, {times}, {over}."
    - "{not_room}, sorry, {room} hit {times}, {over}."
  neutralized: ["Target {not_color}, no, {color} neutralized, {over}."]
  speed: ["Speed piloting level {not_level}, sorry, level {level}, {over}."]
  offensive: ["Offensive piloting level {not_level}, no wait, level {level}, {over}."]
  repair:
    - "{not_room}, I mean {room} repaired level {level}, {over}."
    - "{room} repaired level {not_level}, make that {level}, {over}."
  thruster: ["{not_side}, no, {side} thruster repaired level {level}, {over}."]
