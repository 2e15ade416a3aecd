# Questions about the Savasku campaign. Each intent is a function of iris/referees/savasku.py.
language: en
includes: [common.yaml]
intents:
  ship_cost:
    data:
      - sentences: ["<cost>", "(points [value]|how much [is|for]) [for] [a] <ship>", "(<mass>;[and|with] <power>)"]
        metadata:
          details: [<mass>, <power>, <ship>, "{few:ships} ships", "(points|build|buy|each|<asking>)"]
          examples:
            - Ship cost, mass one hundred, power ten
            - How much is a ship with fifty mass and five power factors
  dronepods:
    data:
      - sentences: ["<pods> [<to> {n:power}]", "(carry|with) {few:pods} <pods>"]
        metadata:
          details: [<power>, <ship>, <legal>, <asking>, "(can|carry|carries|limit|maximum|max|number|hold)"]
          examples: ["Dronepods, power six", Can I carry two pods]
  growth:
    data:
      - sentences: ["(growth|grow[s|ing]) [roll|check] [<to> {n:rolled}]"]
        metadata:
          details: ["(<rolled>|got [a]) {n:rolled}", <roll>, "{damaged}", <new_row>, <ship>, <asking>, can]
          examples: ["Growth, rolled two"]
  spawning_site:
    data:
      - sentences:
          - "(spawn[ing] [site|star|world|system|ground|location]) [roll|check] [<to> {n:rolled}]"
          - "(is (this|the|that) (star|system|world) (suitable|good|ideal) [for spawning]|spawn here|is (this|it) a spawning (site|star|world|system))"
        metadata:
          details: ["(<rolled>|got [a]) {n:rolled}", <roll>, <asking>, "(search[ing]|look[ing]|find|here|star|system)"]
          examples: ["Spawning site, rolled six", Is this star suitable]
  split:
    data:
      - sentences:
          - "<split> [a|the|my] [<ship>] [of|with] [<parent>] [<ship>] [(into|in to|to|as|fragments) <fragments>|{halved}]"
        metadata:
          details: [<legal>]
          examples:
            - Split mass one hundred power ten into one of mass fifty power five and five of mass ten power one
  regeneration:
    data:
      - sentences: ["<regenerate> [roll] [{n:spent}]"]
        metadata:
          details: [<spent>, <factor>, <sixes>, <faces>, <roll>, <new_row>, <ship>, <asking>, "(dice|into|put[ting])"]
          examples: ["Regeneration, four power points"]
  starting_fleet:
    data:
      - sentences:
          - "([starting|beginning|initial|opening] fleet [legal|valid]|fleet check)"
          - "(<escorts>;[and] <cruisers>)"
        metadata:
          details: [<escorts>, <cruisers>, <capitals>, <superships>, <points>, <legal>, "{few:fleets} [separate] fleet[s]",
                    "(is (this|my|the|our)|each)"]
          examples: ["Starting fleet, four escorts, two cruisers, one capital", Six escorts and three cruisers]
  fleet_rules:
    data:
      - sentences:
          - "[starting] fleet (rules|ratio[s]|budget)"
          - "how many points [do (i|we) (get|have)] for [a|my|our|the] [starting] fleet[s]"
        metadata:
          details: [<asking>]
          examples: [Starting fleet rules, How many points do I get for my fleets]
  sensors:
    data:
      - sentences: ["(sensor[s]|scanner[s]) [range[s]]", "(patrol|intercept[ion]|detection) range"]
        metadata:
          details: ["{sensor}", <distance>, "{ecm}", "(range|how far|can|reach|see|detect|intercept|cover|hexes|fleet|<ship>)"]
          examples: [Superior sensor range, "Patrol range, enhanced"]
  ecm:
    data:
      - sentences: ["what does (ecm|e c m) do"]
        metadata: {examples: [What does ECM do]}
  spawning_beds:
    data:
      - sentences: ["spawning bed[s] [mission] [<to> {n:systems}]", "<guard> {n:systems} spawning (sites|systems)"]
        metadata:
          details: [<systems>, <shared>, <score>]
          examples: ["Spawning beds, five systems", We found four spawning sites]
  reconnaissance:
    data:
      - sentences: ["(reconnaissance|recon)"]
        metadata:
          details: [<found>, <homeworlds>, <percent>, "{wormholes}", <some_holes>, <score>, "(<find>|<worlds>)"]
          examples: ["Reconnaissance, three of four homeworlds"]
  diplomacy:
    data:
      - sentences: ["(diplomacy|diplomatic)"]
        metadata:
          details: [<hosts>, <homeworlds>, <percent>, <attackers>, <score>, "(fleets|ambassadors|<worlds>)"]
          examples: ["Diplomacy, fleets at three of six homeworlds"]
  punitive:
    data:
      - sentences: ["punitive [mission] [<to> {n:points}]", "<destroyed> [a|the] {homeclanship}"]
        metadata:
          details: [<points>, "(<destroyed> {n:points}|{n:points} <destroyed>)", "{homeclanship}", <score>,
                    "(<destroyed>|worth|<kravak>|[war]ships)"]
          examples: ["Punitive, destroyed three thousand points", I destroyed a homeclanship]
  missions:
    data:
      - sentences: ["(mission (points|bonus[es]|score)|[secret|four] missions|victory points)"]
        metadata: {details: [list], examples: [Mission points]}
  missing_table:
    data:
      - sentences: ["{table}"]
        metadata: {details: [<mass>, <ship>, "(show|read|start|have)"], examples: [Damage rows]}
  details:
    data:
      - sentences: [<fact>]
        metadata: {named: true, details: [<fact>, <roll>], examples: [Power twelve]}
      - sentences: ["[i|we] rolled [a|an] {n:rolled}", "[i|we] rolled <six_count>"]
        metadata: {details: [<new_row>], examples: [I rolled a two, I rolled two sixes]}
      - sentences: ["[i|we] rolled [a] {few:rolled} <more_faces>", "into <fragments>"]
        metadata: {details: [<new_row>], examples: [I rolled six and one, Into sixty and forty]}

expansion_rules:
  fact: >-
    (<mass>|<power>|<escorts>|<cruisers>|<capitals>|<superships>|<new_row>|<six_count>|{sensor}
    |<systems>|<homeworlds>|<attackers>|{wormholes}|{homeclanship}|<shared>|{few:distance} hex[es] [away])
  ship: "[savasku] (ship|bioship|bio ship|vessel|savasku|craft)"
  p: "power [factor[s]|point[s]]"
  mass: "(mass <is> {n:mass}|{n:mass} mass)"
  power: "(<p> <is> {n:power}|{few:power} <p>)"
  pods: "(dronepod[s]|drone pod[s]|pods|drones)"
  new_row: "{new_row}"

  split: "[legal] (split[ting]|spawn[ing] [split]|divide|break up)"
  parent: "(<mass> [<ship>] [[and|with] <power>]|<power> [and] <mass>|{n:mass} [[with] <power>])"
  kin: "[mother|baby|babies|fragment[s]|ship[s]|piece[s]]"
  # "One fifty mass" is one fragment of mass 50, so no larger mass stands without its count.
  fragments: >-
    (<kind_1> [[and|plus] <kind_2> [[and|plus] <kind_3> [[and|plus] <kind_4>]]]
    |<size_1> and <size_2> with {few:power_1} and {few:power_2} <p> [each]
    |{some:mass_1} and {some:mass_2} [and {some:mass_3}]
    |{tens:mass_1} {tens:mass_2} [[and] {tens:mass_3} [[and] {tens:mass_4} [[and] {tens:mass_5} [[and] {tens:mass_6}]]]])
  kind_1: "<size_1> [[with|and|of] (<p> {few:power_1}|{few:power_1} <p>) [each]]"
  kind_2: "<size_2> [[with|and|of] (<p> {few:power_2}|{few:power_2} <p>) [each]]"
  kind_3: "<size_3> [[with|and|of] (<p> {few:power_3}|{few:power_3} <p>) [each]]"
  kind_4: "<size_4> [[with|and|of] (<p> {few:power_4}|{few:power_4} <p>) [each]]"
  size_1: >-
    ([({few:count_1}|a) <kin> [of|at|times|with]] mass {n:mass_1}|({few:count_1}|a) <kin> (of|at|times) {n:mass_1} [mass]
    |({dozen:count_1}|a) {some:mass_1} mass|{few:mass_1} mass) <kin>
  size_2: >-
    ([({few:count_2}|a) <kin> [of|at|times|with]] mass {n:mass_2}|({few:count_2}|a) <kin> (of|at|times) {n:mass_2} [mass]
    |({dozen:count_2}|a) {some:mass_2} mass|{few:mass_2} mass) <kin>
  size_3: >-
    ([({few:count_3}|a) <kin> [of|at|times|with]] mass {n:mass_3}|({few:count_3}|a) <kin> (of|at|times) {n:mass_3} [mass]
    |({dozen:count_3}|a) {some:mass_3} mass|{few:mass_3} mass) <kin>
  size_4: >-
    ([({few:count_4}|a) <kin> [of|at|times|with]] mass {n:mass_4}|({few:count_4}|a) <kin> (of|at|times) {n:mass_4} [mass]
    |({dozen:count_4}|a) {some:mass_4} mass|{few:mass_4} mass) <kin>

  regenerate: "(regenerate|regenerating|regeneration|regen|[self] repair|heal[ing])"
  spent: "([spend[ing]|put[ting] in] {few:spent} (power [point[s]]|point[s]|dice)|(spend[ing]|put[ting] [in]|power point[s]) {n:spent})"
  factor: "([current] power [factor] <is> {n:power}|{few:power} power factor[s]|out of {n:power})"
  six_count: "({few:rolled_sixes}|{none:rolled_sixes}) sixes"
  sixes: "[rolled] (<six_count>|(one|1) {one_six:rolled_sixes})"
  faces: "rolled [a] {few:rolled} [<more_faces>]"
  more_faces: >-
    [and] [a] {few:rolled_2} [[and] [a] {few:rolled_3} [[and] [a] {few:rolled_4}
    [[and] [a] {few:rolled_5} [[and] [a] {few:rolled_6} [[and] [a] {face:rolled_7}
    [[and] [a] {face:rolled_8} [[and] [a] {face:rolled_9} [[and] [a] {face:rolled_10}]]]]]]]]

  escorts: "(({few:escorts}|{none:escorts}) escort[s]|escorts <is> {n:escorts})"
  cruisers: "(({few:cruisers}|{none:cruisers}) cruiser[s]|cruisers <is> {n:cruisers})"
  capitals: "(({few:capitals}|{none:capitals}|{a:capitals}) capital[s] [ship[s]]|capital[s] [ships] <is> {n:capitals})"
  superships: "(({few:superships}|{none:superships}|{a:superships}) <supership>|<supership> <is> {n:superships})"
  supership: "(supership[s]|super ship[s])"
  points: "([worth|costing] {n:points} point[s]|(points|cost[s]|costing|worth) <is> {n:points})"
  distance: "({n:distance} hex[es] [away|out]|distance <is> {n:distance})"

  score: "(mission|bonus|score|[victory|bonus|mission] points|worth|earn[ed]|<asking>)"
  guard: "(guard[ed|ing]|found|hold[ing]|held)"
  systems: "([<guard>] {n:systems} [suitable|spawning|guarded] (system[s]|site[s]|bed[s]|star[s]|world[s]) [<guard>]|(<guard>|systems) {n:systems}|{n:systems} <guard>)"
  shared: "{few:shared} [of them] [is|are] (shared|(with|has|have) (allies|an ally|other forces) [present])"
  worlds: "[other|human] (homeworld[s]|home world[s]|worlds)"
  find: "(found|uncovered|discovered)"
  found: "(<find> {n:found} [<worlds>]|{n:found} [<worlds>] <find>|[<find>] {n:found} [<worlds>] [out] of [the] {n:homeworlds} [<worlds>])"
  homeworlds: "([out] of [the] {n:homeworlds} [<worlds>]|{n:homeworlds} <worlds> (in all|in total|total)|(there are|total) {n:homeworlds} <worlds>)"
  percent: "({n:percent} (percent|per cent|of [the] <worlds>)|{share:percent})"
  hosts: "((fleet[s]|ship[s]|ambassador[s]) (at|on) {n:hosts}|{n:hosts} (allies|fleets|<worlds>)|{n:hosts} [<worlds>] [out] of [the] {n:homeworlds} [<worlds>])"
  attackers: >-
    ({few:attackers}|{none:attackers}) [allies|of them|empires] [have|will|are]
    (agree[d|ing] [to attack]|attack[ing|ed]|attackers) [together] [[a|the] <kravak> [fleet]] [together]
  kravak: "(kra'vak|kra vak|kravac|enemy)"
  destroyed: "(destroy[ed]|killed)"
  clanship: "(homeclanship|home clanship|home clan ship|homeclan ship|clanship|clan ship)"
  travelled: "[are|were|have been] [trave(l|ll)ed|explored|visited]"
  some_holes: "{few:traveled} [out] of [the] {few:mapped} <holes> <travelled>"
  holes: "[of] [the] (wormhole[s]|worm hole[s])"

usual:
  mass: {from: 1, to: 400}
  power: {from: 0, to: 30}
  spent: {from: 0, to: 30}
  rolled: {from: 1, to: 6}

lists:
  none: {values: [{in: "no", out: 0}]}
  tens: {range: {from: 10, to: 99}}
  dozen: {range: {from: 1, to: 12}}
  face: {range: {from: 1, to: 6}}
  halved: {values: [{in: in half, out: 1}]}
  one_six: {values: [{in: six, out: 1}]}
  damaged: {values: [{in: damaged, out: 1}, {in: "(undamaged|not damaged)", out: 0}]}
  new_row:
    values:
      - {in: "[(start|add|force|begin)[s] [a]] (new|another) [damage] row", out: 1}
      - {in: "(no new|same) row", out: 0}
  sensor:
    values:
      - {in: "(basic|standard|normal|ordinary|regular)", out: basic}
      - enhanced
      - superior
      - {in: "(punitive [mission]|kra'vak|kra vak)", out: punitive}
  ecm: {values: [{in: "(ecm|e c m)", out: 1}]}
  share:
    values:
      - {in: "(all|every) [of] [the] <worlds>", out: 100}
      - {in: "three quarters [of] [the] [<worlds>]", out: 75}
      - {in: "half [of] [the] [<worlds>]", out: 50}
  wormholes:
    values:
      - {in: "([trave(l|ll)ed] (all|every) <holes> <travelled>|<holes> (yes|complete|[all] trave(l|ll)ed))", out: 1}
      - {in: "((not (all|every)|no|not|some|without) <holes> <travelled>|<holes> (no|not [all]|un) <travelled>)", out: 0}
  homeclanship: {values: [{in: <clanship>, out: 1}, {in: "(no|without a) <clanship>", out: 0}]}
  table:
    values:
      - {in: "(damage (row[s]|table|track|chart)|(how many|which|what) row[s])", out: rows}
      - {in: "(weapon[s] [table|chart]|ship (classes|class table))", out: base}
