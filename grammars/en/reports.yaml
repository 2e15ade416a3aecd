# What the crew reports. The first example of each intent is the plainest way to say it.
# Wordings that are also table talk are `named`: a closing word alone does not make them count.
language: en

usual:
  level: {from: 0, to: 6}  # so "piloting, done" is not "pilot eight, done"
  count: {from: 0, to: 6}

lists:
  room:
    values:
      - {in: (cockpit|cock pit), out: cockpit}
      - nexus
      - observatory
      - armory
      - deck
      - bridge
      - {in: "(engine[s] room|engines|engineroom)", out: engine_room}
      - {in: "(cargo [bay|hold]|cargobay)", out: cargo_bay}
  color:
    values: [red, green, blue, yellow, purple, gray]
  side:
    values: [left, right, {in: port, out: left}, {in: starboard, out: right}]
  count:
    range: {from: 0, to: 9}
  level:
    range: {from: 0, to: 9}
  how_often:
    values:
      - {in: once, out: 1}
      - {in: twice, out: 2}
      - {in: thrice, out: 3}
  single:
    values:
      - {in: "(a [single|direct]|single|direct)", out: 1}
      - {in: another, out: 1}
      - {in: "[a] double", out: 2}

expansion_rules:
  we: (we|i|we've|i've|we have|i have) [just|finally]
  room: "[the|our] {room}"
  craft: ([enemy] (ship|fighter|spaceship)|enemy|target|one)
  ship: "([the] {color} [<craft>]|[the] (target [enemy|ship|the]|enemy [ship|target]|ship) {color} [ship|one])"
  thruster: "[the|our] ({side} [side|hand] (thruster[s]|engine)|thruster {side}|thruster on the {side})"
  got: ([just] got|(is|was) [just|now|also|finally]|has [just|now] been|gets)
  lately: (this (turn|round|time)|as well)
  times: "[just|only] ({how_often:count} [more]|{count} [more] time[s]) [<lately>]"
  hits: "[just|only] ({count} [more]|{single:count}) (hit[s]|damage|point[s] of damage)"
  took: "[has] [just] (took|take[s]|taken|got|has|have|had|suffered|suffers|received|sustained)"
  "on": (on|to|in|at|for)
  level: "[at|to|with|for|of|by|is|that's] [a] level [of|is] {level} [this time]"
  beaten: (neutralized|destroyed|down|shot down|taken (out|down)|eliminated|killed|dead|defeated|blown up|knocked out|gone)
  beat: (neutralized|destroyed|shot down|took out|took down|taken out|eliminated|killed|defeated|beat|blew up|blown up|blasted|knocked out)
  we_are: (i'm|we're|i am|we are)
  doing: (<we_are> [doing|using|flying|going [for|with]]|<we> (did|do|done|got|rolled|used|made|managed|performed)|doing|using|that's|it's)
  will_do: ([let's|i'll|we'll|i will|we will|(i|we) want to] (do|use|take|go [for|with])|engage|<we_are> going [to do])
  piloting: (piloting [action|maneuver]|pilot|maneuver|flying)
  repaired: (repaired|repair[s] [complete[d]|finished]|fixed|mended|patched [up])
  repairing: (<we> (repaired|repair|fixed|mended|patched [up])|[<we_are>] (repairing|fixing)|[just] (repaired|fixed)|repair[s] [on|to|of|for|in]|<doing> a repair (on|to|of|in))
  turn: (turn|round)

intents:
  hit:
    data:
      - sentences:
          - "<room> [<got>] (hit|damaged|struck) <times>"
          - "({room} hit {count} [hit[s]]|<room> [<got>] hit (for|with|by) <hits>)"
          - "<room> ([<took>] <hits> [<lately>]|[just] took {count})"
          - "[(we|i) <took>|we've [just] (taken|got|had)|that's|there's|there (is|are|was|were)] <hits> [<on>] <room> [<lately>]"
          - "(we [just] (were|got)|(we've|we have) been|we're) hit (<times>;<on> <room>)"
          - "(they|they've|it|the enemy) [just] (hit|got) <room> <times>"
          - "{count} (shot[s] hit|[shot[s]] got through <on>) <room>"
          - "we [just] took {count} <on> <room>"
        metadata:
          examples:
            - Deck hit two times
            - Nexus hit two
            - The Armory took three hits
            - Two hits on the Bridge
            - We got hit twice in the Cockpit
            - They hit the Observatory once
            - Two shots hit the Deck
            - We took two on the Deck
      - sentences:
          - "hit (<times>;<on> <room>)"
          - "hit {room} <times>"
        metadata:
          named: true
          examples: [Hit twice on the Deck, Hit Deck once]
      - sentences:
          - "{count} [more] (on|to|in) <room>"
          - "({how_often:count}|{count} time[s]) (on|in) <room>"
          - "<room> ({how_often:count}|{count} time[s])"
        metadata:
          sequel: true
          examples: [One on the Bridge, Twice in the Nexus, The Armory three times]
      - sentences:
          - "<room> [<got>] hit [again]"
          - "(hit[s]|we (were|got) hit) <on> <room>"
        metadata:
          missing: count
          examples: [Deck hit, Hits on the Deck]
      - sentences:
          - "[we (were|got)] hit <times>"
          - "[we [just] took] {count} hit[s]"
        metadata:
          missing: room
          examples: [Hit twice, We took two hits]

  no_damage:
    data:
      - sentences:
          - "[we <took>] no (damage|hit[s]) [taken] [[<on>] <room>]"
          - "<room> [<took>] no (damage|hit[s])"
          - "<room> ([is] (clear|undamaged|unharmed)|held)"
          - "nothing got through [<on> <room>]"
        metadata:
          examples: [No damage, "Deck, no damage", Armory clear, Nothing got through]

  all_clear:
    data:
      - sentences:
          - "(all [rooms] [are]|everything [else] [is]|the rest (is|are)|all the rest [is|are]) clear"
          - "no (more|other|further) (damage|hits)"
          - "no (damage|hits) anywhere [else]"
        metadata:
          examples: [All clear, No more damage, No hits anywhere]

  neutralized:
    data:
      - sentences:
          - "<ship> ([<got>] <beaten>|[just] (blew up|exploded))"
          - "[the] (target|enemy) [<got>] <beaten> ({color}|it's [the] {color} [one])"
          - "(<we> <beat>|we [just|finally] got) <ship>"
          - "((neutralized|shot down) <ship>|destroyed [target] {color} [ship])"
          - "<we> (shot <ship> down|took <ship> (out|down)|blew <ship> up)"
        metadata:
          examples:
            - Target blue neutralized
            - Enemy destroyed, green
            - We shot down the purple ship
            - Neutralized target gray
            - I took the yellow one out
      - sentences:
          - "(i [just]|we've|i've) got <ship>"
          - "<ship> is (out|finished|toast|history)"
          - "mark <ship> [as] <beaten>"
        metadata:
          named: true
          examples: [I got the red one, Green is out, Mark red as neutralized]
      - sentences:
          - "[the] (target|enemy [ship]) [<got>] <beaten>"
        metadata:
          missing: color
          examples: [Target neutralized]

  speed:
    data:
      - sentences:
          - "[<doing>] [a] [successful] speed [<piloting> [success[ful]]|boost] <level>"
          - "[<doing>] speed <piloting> [at] {level}"
          - "[<doing>] [a] level {level} [on|for|in|of] speed [<piloting>]"
          - "([<we_are>] piloting|pilot) [for] speed <level>"
        metadata:
          examples:
            - Speed piloting, level two
            - Speed piloting three
            - Level one speed piloting
            - Piloting for speed, level four
      - sentences:
          - "speed {level}"
          - "<will_do> speed [<piloting>] <level>"
        metadata:
          named: true
          examples: [Speed two, "Let's do speed piloting, level one"]
      - sentences:
          - "[<doing>] speed (<piloting> [level]|level)"
        metadata:
          missing: level
          examples: [Speed piloting]

  offensive:
    data:
      - sentences:
          - "[<doing>] [an|[a] successful] (offensive [<piloting> [success[ful]]]|(offense|attack) <piloting>) <level>"
          - "[<doing>] offensive <piloting> [at] {level}"
          - "[<doing>] [a] level {level} [on|for|in|of] offensive [<piloting>]"
          - "([<we_are>] piloting|pilot|going) offensive[ly] <level>"
        metadata:
          examples:
            - Offensive piloting, level three
            - Offensive piloting two
            - Level one offensive piloting
            - Piloting, offensive, level four
      - sentences:
          - "offensive {level}"
          - "<will_do> [an] offensive [<piloting>] <level>"
        metadata:
          named: true
          examples: [Offensive two, "Let's do offensive piloting, level one"]
      - sentences:
          - "[<doing>] offensive [<piloting>] [level]"
        metadata:
          missing: level
          examples: [Offensive piloting]

  repair:
    data:
      - sentences:
          - "<room> [<got>] <repaired> <level>"
          - "{room} (repaired|repair) ({level}|[by] {level} level[s])"
          - "<repairing> <room> <level>"
          - "[<doing>] [a] level {level} <repaired> [<on>|of] <room>"
          - "<room> [got a] level {level} <repaired>"
          - "<repaired> <level> [<on>] <room>"
        metadata:
          examples:
            - Bridge, repaired level two
            - Nexus repaired three
            - I fixed the Deck, level one
            - Level two repair on the Armory
            - Cockpit, level one repair
            - Repair level three in the Engine Room
      - sentences:
          - "<room> <repaired> [level]"
          - "<repairing> <room>"
        metadata:
          missing: level
          examples: [Bridge repaired, We fixed the Deck]
      - sentences:
          - "<repaired> level {level}"
        metadata:
          missing: room
          examples: [Repaired level two]

  thruster:
    data:
      - sentences:
          - "<thruster> [[<got>] <repaired>] <level>"
          - "<thruster> (repaired|repair) {level}"
          - "<repairing> <thruster> <level>"
          - "[<doing>] [a] level {level} <repaired> [<on>|of] <thruster>"
          - "<thruster> level {level} <repaired>"
          - "<repaired> <level> [<on>] <thruster>"
          - "thruster <repaired> [on the] {side} [side] <level>"
        metadata:
          examples:
            - Left thruster, repaired level two
            - Right thruster repaired three
            - We fixed the left thruster, level one
            - Level two repair on the right thruster
            - Left thruster, level one repair
            - Repair level three on the right thruster
            - Thruster repair, left side, level two
      - sentences:
          - "<thruster> <repaired> [level]"
          - "<repairing> <thruster>"
        metadata:
          missing: level
          examples: [Left thruster repaired, I fixed the right thruster]
      - sentences:
          - "[the] thruster <repaired> <level>"
        metadata:
          missing: side
          examples: [Thruster repaired level two]

  new_turn:
    data:
      - sentences:
          - "(new|next) <turn> [now]"
          - "[let's] (start|begin) [a|the] (new|next) <turn>"
          - "end [of] [the|our|this|my] <turn>"
          - "[we're|we are] [all] ready (for|to (start|begin)) [a|the] (new|next) <turn>"
          - "([let's] (go|move) [on]|on) to [the|a] (next|new) <turn>"
        metadata:
          examples:
            - New turn
            - Start the next turn
            - End of turn
            - Ready for a new turn
            - On to the next round
      - sentences:
          - "[the|our] <turn> [is] (finished|complete|ended|over|done)"
          - "(we're|we are|we've|we have) (done|finished) [with] (the|our|this) <turn>"
          - "(can|could) (we|you) (have|start|begin) (a|the) (new|next) <turn>"
          - "(we're|we are|everyone's|everyone is|all) (done|finished|ready) (new|next) <turn>"
          - "([it's] time for|it's|go ahead with|continue to|proceed to|advance to|give us|play|bring on|let's (have|do|play)|(we|i) (want|need)|(we'd|i'd) like) [a|the] (new|next) <turn>"
          - "((let's end|finish|advance|that's the end of) [the|our|this]|[start] another) <turn>"
        metadata:
          named: true
          examples:
            - Our turn is finished
            - We're done with this turn
            - Can we have a new turn
            - We're done, next turn
            - Time for the next turn
            - Finish the turn

  undo:
    data:
      - sentences:
          - "undo [that|it]"
          - "(undo|cancel|delete|erase|forget|ignore|scratch|remove|take back) [the|that|my|our] (last|previous) [report|one|call|callout|command|thing|entry|move|action|order|message]"
          - "((cancel|scratch|strike|disregard|belay) that [report|order]|[i] take that back|undo (that|the) report)"
        metadata:
          examples: [Undo, Cancel that last report, Scratch that]
      - sentences:
          - "(can|could|would) you ((undo|cancel) (that|the last (report|one))|take that back)"
          - "(that's wrong|that was (wrong|a mistake)|i made a mistake) [undo [that|it]|cancel that]"
          - "(no|never mind|[my] mistake) (undo [that|it]|cancel that)"
          - "(cancel [it]|(forget|ignore|delete|erase|revert) that|go back [one [step]])"
          - "(undo|cancel|forget|ignore) what (i|we) [just] said"
        metadata:
          named: true
          examples: [Can you undo that, That was a mistake, "No, undo it", Forget that, Undo what I just said]

  status:
    data:
      - sentences:
          - "([ship|ship's|current|mission] status [report|update|check]|(ship|situation) report|status of (the|our) ship)"
          - "((give (me|us)|tell (me|us)) [a|the|our]|report) [ship|ship's] status [report|update]"
          - "(what's|what is) (the|our) [ship|ship's|current] (status|situation|state|condition) [of (the|our) ship]"
          - "((how's|how is) (the ship|our ship|the spark) [doing|looking|holding up]|how are we (doing|looking|holding up))"
        metadata:
          examples: [Status, Give us a status report, What's our status, How are we doing]
      - sentences:
          - "((can|could) ((i|we) (have|get)|you give (me|us))|(i|we) (need|want)|let's have) (a|the) status [report|update]"
          - "(report|give (me|us) (a report|an update)|how (is it going|is everything|are things)|how's it going)"
          - "(where do we stand|what (shape|state) (are we|is the ship) in|tell (me|us) how (the ship is|we are|we're) doing)"
        metadata:
          named: true
          examples: [Can we have a status report, Report, Where do we stand]
