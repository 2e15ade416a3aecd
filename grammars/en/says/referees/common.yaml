# What every referee says. A question is read back as its `topic`, then a `detail` for each value.
# Her phrases must never end with a closing word: she would hear it.

referee:
  negative: minus {number}
  missing_table: My copy of the rules does not have {table:tables}.
  nothing_asked: Ask me the whole question first.
  dropped: Very well.

topic:
  roll_dice: rolling

detail:
  roll: ""
  rolled: rolled {value}
  roll_dice_count: "{value:die/dice}"
  sides: "{value} sides"
  bonus: adding {value}
  points: "{value:point/points}"
  ships: "{value:ship/ships}"

heard:
  number: "{number}"
  missing_table: "{table:tables}"

ask:
  any: What is the number for {slot}?
  number: What was that number?
  rolled: What did you roll? Or tell me to roll it.
  count: How many dice?
  points: How many points?
  ships: How many ships?

answer:
  die: I rolled {total}.
  dice: "I rolled {faces}: {total} in all."
  many_dice: I rolled {total} on {count} dice.
  modified: That makes {total}.

rule:
  negative: That cannot be less than 0.
  die: A die shows 1 to 6.
  dice: "{count:die/dice} must total from {count} to {most}."
  sides: This game uses dice with 6 sides.
  no_dice: I need at least 1 die.
