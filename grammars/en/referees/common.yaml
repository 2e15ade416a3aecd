# What may be said to any referee. Each game's file includes this one.
language: en
address:
  # These may lead up to a question or to any of its details. A bare "is" is left out, as
  # "is the battle over" is table talk.
  links: [
    a, an, the, my, our, your, this, that, it, one of, at, with, for, of, in, on, and, but, if,
    when, while, after, from, about, by, to, has, have, having, had, got, using, only, just, still,
    current, currently, total, exactly, already, also, then, so far, now,
    i, we, i'm, we're, i am, we are, i've, we've, i was, we were, i'll, we'll, it's, it is, it was,
    that's, that is, there's, there is, there are, is a, is an, is at, is in, are in, is now,
    what, what's, what is, what are, what was, what does, what do, what would, what will, which,
    what about, how about, how much, how much is, how much are, how much does, how much do,
    how much would, how much will, how many, how does, how do,
    tell me, tell us, give me, give us, can you, could you, can i, can we, may i, do i, do we,
    does, would, will, should, let's, want to, would like to, i'd like to, going to, try, trying,
    do, doing, make, making, take, taking, do i get, do we get, need, needed, check, calculate, compute, work out,
    look up, plus, other, some, each, new, be, if i, whether, know, find out, get to, up to,
    do i roll, do we roll, should i roll, must i roll, need to roll, have to roll,
  ]

intents:
  roll_dice:
    data:
      - sentences:
          - "<throw> [me|us] {some:count} (die|dice|d [{sides}]) [{bonus}] [for (me|us)]"
          - "<throw> [me|us] ({a:count}|{couple:count}) (die|dice|d {sides}) [{bonus}] [for (me|us)]"
        metadata: {examples: [Roll two dice, Roll a die, Roll one d plus three]}
      - sentences: ["<throw> (the (die|dice)|dice|for (me|us)) [for (me|us)]"]
        metadata: {examples: [Roll the dice]}
      - sentences: ["<throw> (it|them|that|again) [for (me|us)]", "you roll"]
        metadata: {named: true, examples: [Roll it, You roll]}

  # Values alone answer her question, or change the last one. Each game adds its own.
  details:
    data:
      - sentences: [roll]
        slots: {roll: 1}
        metadata: {named: true, examples: [Roll]}

  switch_game:
    data:
      - sentences:
          - return to [the] spark [riders]
          - stop refereeing
          - "[go] back to the [main|mission] menu"
          - leave (car wars|[the] seris [incident]|savasku)
        slots: {game: spark-riders}
        metadata: {examples: [Return to the Spark, Stop refereeing, Back to the menu, Leave Car Wars]}

  number:
    data:
      - sentences: ["[it's|it is|it was|that's|about|a|just] ({n:number}|{digits:number}) [<unit>]"]
        metadata: {named: true, examples: [Sixty]}

expansion_rules:
  is: "[is|are|was|of|at|for|is at|is now|equals]"
  # Between a question's name and its one number.
  to: "[cost|costs|price|difficulty|damage|dice] [is|are|of|at|for|from|by|worth|with|on a]"
  throw: "[can you|could you|you] (roll|throw)"
  roll: "{roll}"
  rolled: "(rolled|roll|threw|die|dice) [roll|result] [is|was|of|shows|says|came up] [a|an]"
  legal: "[is (that|this|it)] (legal|allowed|valid|possible|permitted)"
  asking: "(do|does|need|do (i|we) (get|need)|have|be|is (it|that)|(is|does) (it|that) (do|take|come to)|for (me|us)|again|now)"
  cost: "(cost[s]|price)"
  unit: "({unit}|<mph>|resource[s]|of them)"
  mph: "(mph|m p h|mile[s] [(an|per|a) hour])"

lists:
  # Far wider than any rule allows, so that she can say which rule a value breaks.
  n: {range: {from: -9999, to: 9999}}
  # For a number that may follow another with no word between, as in "mass fifty, ten power".
  few: {range: {from: 0, to: 99}}
  some: {range: {from: 0, to: 999}}
  large: {range: {from: 100, to: 9999}}
  unit: {values: [{in: "[hit|damage] point[s]", out: points}]}
  a: {values: [{in: "(a|an|a single)", out: 1}]}
  couple: {values: [{in: "a (couple|pair) of", out: 2}]}
  roll:
    values:
      - {in: "[you] roll [it|them|that|[the] (die|dice)] [for (me|us)]", out: 1}
  sides:
    values:
      - {in: (four|4), out: 4}
      - {in: (six|sixes|6), out: 6}
      - {in: (eight|8), out: 8}
      - {in: (ten|10), out: 10}
      - {in: (twelve|12), out: 12}
      - {in: (twenty|20), out: 20}
  bonus:
    values:
      - {in: "(plus|[and] add) (one|1)", out: 1}
      - {in: "(plus|[and] add) (two|2)", out: 2}
      - {in: "(plus|[and] add) (three|3)", out: 3}
      - {in: "(plus|[and] add) (four|4)", out: 4}
      - {in: "(minus|[and] subtract) (one|1)", out: -1}
      - {in: "(minus|[and] subtract) (two|2)", out: -2}
      - {in: "(minus|[and] subtract) (three|3)", out: -3}
      - {in: "(minus|[and] subtract) (four|4)", out: -4}
  # Digit by digit is the sure way to tell a teen from a ten.
  digits:
    values:
      - {in: "(none|nobody|no one|nothing|neither)", out: 0}
      - {in: both, out: 2}
      - {in: one three, out: 13}
      - {in: one four, out: 14}
      - {in: one five, out: 15}
      - {in: one six, out: 16}
      - {in: one seven, out: 17}
      - {in: one eight, out: 18}
      - {in: one nine, out: 19}
      - {in: three (zero|oh), out: 30}
      - {in: four (zero|oh), out: 40}
      - {in: five (zero|oh), out: 50}
      - {in: six (zero|oh), out: 60}
      - {in: seven (zero|oh), out: 70}
      - {in: eight (zero|oh), out: 80}
      - {in: nine (zero|oh), out: 90}
