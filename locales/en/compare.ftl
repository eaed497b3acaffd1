## Cliffs

cliffs-key =
    A cliff's height is how far one unit moves the chance of capture beyond what its own points
    would. These are the highest found between armies of { $sizes } units.
cliff-attacker =
    { $battle }: capture { $before }; with 1 { $arm } added to the attack, { $after }. Height
    { $height } points.
cliff-flank =
    { $battle }: capture { $before }; with 1 { $arm } added on the flank, { $after }. Height
    { $height } points.
cliff-defender =
    { $battle }: capture { $before }; with 1 { $arm } added to the defence, { $after }. Height
    { $height } points.
cliff-name-flanker = Flanker: { $conditions }
cliff-name-defender = { $arm } in defence
cliffs-commands = The same battles, before the unit joins, to ask about under the same rules:
cliffs-chart-key = Capture as one arm grows, in the battle where its cliff is highest.
cliffs-chart-count = Units of that kind
cliffs-chart-step = The cliff
survey-flat = This rule changes none of these battles, so it has no chart.
survey-chart-flat = { $curve }, against { $size }: { $chance } throughout.

## compare

about-compare = What would other rule sets change?
details-compare =
    The rules in force come first, and --rules and --set change only those. Each other file changes
    the standard rules. Without battles, the surveys alone are compared.
example-compare-1 = kta compare scenarios/ --against scenarios/rules/gentle-slopes.toml --out out/
example-compare-2 = kta compare --set flanking.share=25 --against standard
flag-against = Rules files, or the word standard; give INPUT before them
placeholder-rules = RULES
compare-too-many = --against takes at most { $most } rule sets; compare the rest in another run

compare-set-standard = standard
compare-set-current = current
compare-title = Rules compared: { $first } against { $others }
compare-same = No key differs between these rule sets. Every figure below is the same under each.
compare-battle-moves =
    { $battles ->
        [one] Under { $set }, capture goes from { $from } to { $to }.
       *[other] The battle that moves most is { $battle }: under { $set }, capture goes from { $from } to { $to }.
    }
compare-battles-same = No battle's chance of capture changes.
compare-battles-same-or-missing =
    Not every set can express every battle, and no chance of capture that can be compared with the
    rules in force changes.
compare-force-changes =
    In proportion, the force needed changes most for { $target } ({ $setting }): under { $set }, the
    attackers for each defender go from { $from } to { $to }.
compare-force-same = The force needed for 50 % and 90 % stays the same wherever it can be compared.
compare-cliff-changes =
    The cliff that changes most ({ $cliff }) goes from { $from } to { $to } points under { $set }.
compare-cliffs-same = No cliff that the sets share changes its height.
compare-keys = Keys that differ
compare-battles = Battles
compare-battles-key = The chance of capture, biggest move first. Change is in percentage points.
compare-lacks = { $set } lacks { $names }
compare-impossible = impossible under { $set }
compare-force = Force needed
compare-force-key =
    Attackers for each of 100 defenders, in the survey's plain battles. Fortification is worth the
    force that gives even odds against it. Other rules are listed where the sets differ.
compare-figure = Figure
compare-fortification = What fortification is worth
compare-open = Open field
compare-highest = Highest cliff
compare-highest-in = Highest under { $set }: { $cliff }
compare-ties = Ties between equal armies
compare-tie = { $size } against { $size }
compare-chart-key = Capture by the number of attackers for each of 100 defenders.
