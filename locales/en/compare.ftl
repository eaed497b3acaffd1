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
