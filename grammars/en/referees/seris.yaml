# Questions about the Seris Incident. Each intent is a function of iris/referees/seris.py.
language: en
includes: [common.yaml]
intents:
  space_battle:
    data:
      - sentences:
          - "<battle> [{n:offense_1}]"
          - "(how many dice|dice for) [for|do (i|we) (roll|get) [with]] <ours>"
          - "[<battle>] (<ours>|<battle> {n:offense_1}) <rivals>"
          - "[<battle>] [fleet (one|1)] [has] <o> {n:offense_1} <each_rolled>"
        metadata:
          details: [<ours>, "<ours> [and] <others>", <rivals>, <asking>, <our_roll>, <their_rolls>, <targets>, <our_ships>, <roll>, <fleet_facts>,
                    "(damage|dice|ratio|attacker|outgunned|each ship|per ship|between|(two|three|four|2|3|4) (way|fleets|players))"]
          examples:
            - Space battle, offense ten against twenty, rolled thirty five, four enemy ships
            - How many dice for offense twelve
            - Offense 12 with 3 ships against 20 with 4 ships and 8 with 2 ships
            - Offense 4, rolled 14, against offense 8, rolled 30
  share_damage:
    data:
      - sentences:
          - "[<share>] ({n:damage} [point[s]] [of] damage|damage <is> {n:damage} [point[s]])"
          - "<share> ([the] damage|{n:damage} [points])"
        metadata:
          details: [<targets>, "(shared|split|divided|equally|evenly|each [ship]|per ship)"]
          examples: [Share three hundred damage among four ships, Divide ninety between two ships]
  ground_battle:
    data:
      - sentences:
          - "(ground|land) (battle|combat|fight|war) [type]"
          - "((kind|type|sort) of [ground] (battle|game)|battle type|(which|what) (battle|game|scenario))"
          - "is (it|this|that) [a|an] (planetstrike|planet strike|apocalypse|normal game)"
        metadata:
          details: [<arrival>, <forces>, <players>, <big>, "({one_lands:landing}|{occupied})",
                    "(is (it|this|that)|is fought|fight|play|force[s]|sector|player[s]|attacker[s]|defender[s]|army|armies|troops|into|against|versus|other|one|they)"]
          examples:
            - Ground battle, landing from orbit on an occupied sector
            - What kind of battle, both from orbit, three thousand points
            - Is it Apocalypse with a superheavy
      # Only by itself, as in "one player holds the sector" there is another.
      - sentences: ["ground battle [with] (one|1) player"]
        slots: {players: 1}
        metadata: {examples: ["Ground battle, one player"]}
  spare_capacity:
    data:
      - sentences:
          - "<spare>"
          - "[<spare>|deploy[ment] [limit[s]]] <capacity>"
          - "<spare> [total] <is> {n:capacity}"
        metadata:
          details: [<capacity>, <garrisons>, <spare>, "(left|remains|is left|in orbit|held|hold)",
                    "(how (much|many points) [more]|what) can (i|we) [still] (deploy|land|bolster)"]
          examples:
            - Spare capacity, capacity five thousand, three sectors of seven fifty
            - Spare capacity five thousand, already deployed twenty two fifty
  deploy:
    data:
      - sentences:
          - "[is] <deploy> [{n:points}]"
          - "<deploy> {large:points} [points] (in|into|across) ({sectors:across}|each of {sectors:each_of}) sectors"
        metadata:
          details: [<of_a_landing>]
          examples: [Deploy two thousand with capacity five thousand, Deploy 4000 into two sectors]
  deployment_limits:
    data:
      - sentences:
          - "(deploy[ment] (limit[s]|rules|minimum|maximum)|(minimum|maximum) deployment)"
          - "(how (much|many points)|[what's|what is] the (most|least|maximum|minimum)) (can (i|we)|(i|we) can) (deploy|land|put)"
        metadata:
          details: ["(per|[in]to [a|one|each]|in (a|one|each)) sector"]
          examples: [Deployment limits, How much can I deploy into a sector]
  bolster:
    data:
      - sentences: ["(bolster[ing]|reinforce) [[by] {n:points}|{large:present} by {n:points}]"]
        metadata:
          details: [<of_a_landing>]
          examples: [Bolster by three hundred]
  survivors:
    data:
      - sentences:
          - "<survivors> [<to> {n:points}]"
          - "{n:points} [point[s]] [of] (<survivors>|survive[d]|[are] left after the battle|remain[ing])"
          - "(after the battle (i|we) have {n:points} [points] left|round down {n:points})"
        metadata:
          details: ["(after the battle|round[ed] [down]|[new] strength)", "[worth|is|are] {n:points} point[s]", <asking>]
          examples: [Survivors seven hundred eighty six, Nine hundred fifty points survived, Round down six fifty]
      - sentences: ["(i|we) have {large:points} points left"]
        metadata: {named: true, examples: [I have 786 points left]}
  repair:
    data:
      - sentences:
          - "<repair> [[cost] [of|for] {n:points}]"
        metadata:
          details: ["[by] {n:points} <hp> [of damage]", "by {n:points}", <ships>, <hull>, "{warped}", <how_much>,
                    "(ship|[troop] transport|cruiser|turns|long|how long|on the map|in place|each|(one|this|per|a single) turn)"]
          examples: [Repair one hundred twenty hit points]
  repair_limit:
    data:
      - sentences: ["(repair (limit|rules)|how (much|many hit points) can (i|we) repair)"]
        metadata: {details: ["(one|each|per|a single) turn", turn], examples: [Repair limit]}
  probes:
    data:
      - sentences:
          - "[send[ing] [a|out]] (probe[s]|probing) [into|<to> {n:sectors}]"
          - "[send[ing]] {n:sectors} probe[s]"
        metadata:
          details: [<how_much>, "{n:sectors} sector[s]", sector]
          examples: [Probe three sectors, Send two probes]
  build_superheavy:
    data:
      - sentences: ["[build[ing] [a]] <superheavy> [<to> {n:points}]"]
        metadata:
          details: [<how_much>, "[worth] {n:points} point[s]", "(points|value) <is> {n:points}", "build"]
          examples: [Superheavy worth eight hundred points]
  missing_table:
    data:
      - sentences: ["{table}"]
        metadata:
          details: ["(ship|cruiser|frigate|battleship|destroyer|carrier|escort|[troop] transport|show|read|have)"]
          examples: [Ship table]
  details:
    data:
      - sentences: [<fact>]
        metadata: {named: true, details: [<fact>, <roll>], examples: [Four enemy ships]}
      # These could also begin another question. With no details, this reading wins.
      - sentences: ["[with|my|our] <capacity>", "(with|and|there's|there is) a {superheavy}"]
        metadata: {examples: [Capacity fifteen hundred, With a superheavy]}
      - sentences: ["[i|we] rolled [a total of] {n:rolled_1}"]
        metadata: {details: [<targets>, <their_rolls>], examples: [I rolled thirty five]}

expansion_rules:
  fact: >-
    (<o_word> {n:offense_1}|<rivals>|<our_roll>|<their_rolls>|<targets>|<arrival>|<big>|<capacity>
    |<our_ships>|<garrisons>|<holding>|{warped}|{all:all_landing})

  battle: "((space|ship|fleet|naval) (battle|combat|fight|attack|damage)|battle in space|(three|four|3|4) way (battle|fight)|outgunned [ratio])"
  o_word: "[total] (offense|offensive|attack|firepower) [value] <is>"
  o: "[<o_word>]"
  ours: "(<o_word> {n:offense_1}|{some:offense_1} (offense|dice)) [[with|and] {few:ships_1} ship[s]|ships {few:ships_1}]"
  vs: "(against|versus|vs|v) [[a|an|the] [enemy|fleet|opponent] [of|with]|their|his|her|theirs]"
  they: "([the] (enemy|opponent|defender|strongest|other fleet)['s] [fleet] [has|is]|their|theirs [is]|his|her|(they|he|she) (have|has))"
  next: "(<vs>|and)"
  # With more than two fleets, either every rival's ships are given or none are.
  rivals: >-
    ((<vs>|<they>|to) <o> {n:offense_2} [offense] [(<next> <o>|<o_word>) {some:offense_3} [<next> <o> {some:offense_4}
    [<next> <o> {some:offense_5} [<next> <o> {some:offense_6}]]]]
    |(<vs>|<they>) <fleet_2> [<next>] <fleet_3> [[<next>] <fleet_4>])
  others: "(<o_word> {n:offense_2}|{some:offense_2} and {some:offense_3})"
  fleet_2: "<o> {some:offense_2} [offense] [with|and] {few:ships_2} ship[s]"
  fleet_3: "<o> {some:offense_3} [offense] [with|and] {few:ships_3} ship[s]"
  fleet_4: "<o> {some:offense_4} [offense] [with|and] {few:ships_4} ship[s]"
  each_rolled: >-
    [[with] {few:ships_1} ship[s]] <rolled> {n:rolled_1}
    (<next>|<they>|fleet (two|2)) <o> {n:offense_2} [[with] {few:ships_2} ship[s]] <rolled> {n:rolled_2}
    [(<next>|fleet (three|3)) <o> {n:offense_3} [[with] {few:ships_3} ship[s]] <rolled> {n:rolled_3}
    [(<next>|fleet (four|4)) <o> {n:offense_4} [[with] {few:ships_4} ship[s]] <rolled> {n:rolled_4}]]
  fleet_facts: >-
    ((fleet (one|1)|first fleet) [has] <o> {n:offense_1} [offense] [[with|and] {few:ships_1} ship[s]]
    |(fleet (two|2)|second fleet) [has] (<fleet_2>|<o> {n:offense_2})
    |(fleet (three|3)|third fleet) [has] (<fleet_3>|<o> {n:offense_3})
    |(fleet (four|4)|fourth fleet) [has] (<fleet_4>|<o> {n:offense_4}))
  our_roll: >-
    (<rolled>|rolls|(dice|roll) total <is>|total [roll] <is>|rolled a total of) {n:rolled_1}
    [and {n:rolled_2} [and {n:rolled_3} [and {n:rolled_4}]]]
  their_rolls: "(they|he|she|their|[the] (enemy|opponent)) <rolled> {n:rolled_2} [and {n:rolled_3} [and {n:rolled_4}]]"
  our_ships: "((i|we) have|my|our) {few:ships_1} ship[s] [[and] they have {few:targets}]"
  targets: >-
    ([among[st]|between|across|over|against|they have|<they>] {few:targets} [enemy|opposing|target] (ship[s]|targets)
    |(enemy|opposing|their) ships <is> {n:targets}|ships {n:targets})
  share: "(share|split|divide|spread)"

  lands: "[is|are] [deploying|deploy[s|ed]|landing|land[s|ed]|dropping|drop[s|ped]|coming [down|in]|come[s]|arriving|attacking|attack[s]]"
  side: "[force[s]|player[s]|side[s]|army|armies|of (us|them)]"
  from_orbit: "(<lands> (from (orbit|space|[the] [orbiting] ships)|in orbit)|[is|are] landing|orbit)"
  on_ground: "[is|are|was|were] [already] (on the ground|ground|there|in the sector)"
  arrival: >-
    (({few:landing}|{nobody:landing}) <side> <from_orbit>|{all_from_orbit:all_landing}
    |({few:grounded}|{both:grounded}) <side> <on_ground>|({several:grounded}|{both:grounded}) <side> <moved>|{marched})
  moved: "((move[d|s]|moving|march[ed|ing]) [in] [from <elsewhere>]|[coming|came] from <elsewhere>|overland|over land)"
  elsewhere: "(another|a different|the next|an adjacent|a neighboring|other) sector[s]"
  forces: >-
    ([largest|biggest] [force <is>|points] {large:points} [point[s]] [<next> {n:points_2} [point[s]] [<next> {n:points_3} [point[s]]]])
  players: "{few:players} (way|players|sides|forces)"
  superheavy: "(superheavy|superheavies|super heavy|super heavies)"
  big: "{superheavy} [is] [involved|present]"

  deploy: "(deploy[ing|ment]|land[ing]|drop)"
  capacity: "([orbiting|orbital|fleet|transport] capacity <is> {n:capacity} [point[s]]|{n:capacity} [point[s]] [of] capacity)"
  spare: "((spare|remaining|free|available|unused|leftover) capacity|capacity [is] (left|remaining)|how much capacity)"
  of_a_landing: >-
    (<capacity>|<garrisons>|<present>|<legal>|{n:points} point[s]|(by|force of) {n:points}
    |[in]to|sector|new|force|troops|from orbit|fourth|one sector|there)
  holding: "[the] sector (has|holds|already has) {n:present} [point[s]]"
  present: >-
    (<holding>|(onto|on top of|garrison <is>) {n:present} [point[s]]
    |{large:present} [point[s]] [are] [already] (there|in (the|this|that) sector))
  garrisons: >-
    ({few:sectors} (sector[s]|garrisons|forces) [held] [each] [of|at|with|holding|have|hold] [{n:each} [point[s]] [each|apiece|in each]]
    |{large:each} [point[s]] (each|per sector|in each [sector])|{large:each} [point[s]] in [each of] {few:sectors} sectors
    |(<down>|garrison[s]|ground forces|troops) <is> {n:deployed} [point[s]]
    |({large:deployed} [point[s]]|{nothing:deployed}) [are|is] [already] <down>
    |(garrisons|sectors|<down>) [of|at|with] {large:garrison_1} [and] {large:garrison_2} [[and] {large:garrison_3} [and {large:garrison_4}]])

  down: "(deployed|garrisoned|committed|used|landed|on the ground)"
  survivors: "(survivor[s]|surviving [force[s]|points|units|troops]|force (left|remaining)|after the battle)"
  repair: "(repair[s|ing]|fix|mend)"
  hp: "([hit|hull] point[s]|hitpoint[s]|hp|h p|damage|resource)"
  ships: "[on] [each of] {few:ships} ships"
  hull: >-
    ((from|at|has|ship with|down to|reduced to) {n:hit_points} [<hp>]|[up|back] to {n:target} [<hp>]
    |((stat|next) line|statline|threshold) <is> {n:stat_line} [<hp>])
  how_much: "(<cost>|resource[s]|<asking>)"

usual:
  capacity: {from: 500, to: 9950, step: 50}
  sectors: {from: 1, to: 20}
  targets: {from: 1, to: 20}
  deploy.points: {from: 50, to: 9950, step: 50}
  bolster.points: {from: 50, to: 9950, step: 50}
  deployed: {from: 0, to: 9950, step: 50}
  survivors.points: {from: 100, to: 9999}  # so "four sixty" is not "for 60"
  # Ships have hundreds of hit points, so "two fifty" is not "to 50".
  repair.points: {from: 1, to: 999}
  target: {from: 100, to: 9950, step: 50}

lists:
  several: {range: {from: 2, to: 99}}
  sectors: {range: {from: 2, to: 9}}
  nobody: {values: [{in: "(no|none|nobody|no one|neither|not)", out: 0}]}
  nothing: {values: [{in: "(nothing|none|no troops)", out: 0}]}
  both: {values: [{in: "(both|all|everyone|everybody)", out: 2}]}
  all: {values: [{in: "(all [of (us|them)]|everyone|everybody)", out: 1}]}
  all_from_orbit: {values: [{in: "(both|all|everyone|everybody) [two|three|four] <side> <from_orbit>", out: 1}]}
  one_lands: {values: [{in: <from_orbit>, out: 1}]}
  occupied:
    values:
      - {in: "([is] occupied|held|defended|garrisoned|occupies|holds|<on_ground>)", out: 1}
      - {in: (empty|unoccupied), out: 0}
  marched: {values: [{in: "[(one|1) <side>] [is|are] <moved>", out: 1}]}
  superheavy: {values: [{in: <superheavy>, out: 1}, {in: no <superheavy>, out: 0}]}
  warped: {values: [{in: "(warp[ed|ing] [out|off|away]|off [the] map|warp[ed|ing] off [of] the map)", out: 1}]}
  table:
    values:
      - {in: "(ship (table|stats|statistics|types|chart)|stats|[starting] roster|(offense|hit points|capacity) (of|does) a)", out: ships}
      - {in: "(resource (table|income)|how much resource do (i|we) (earn|collect)|planet (table|bonus)|sector (income|values))", out: planets}
