## The command

about-split = How do I divide one reserve among these battles?
details-split = Each battle is a front, where your own side may start empty. Its key worth (default 1) is its weight in the total.
example-split-1 = kta split scenarios/fronts/offensive.csv --reserve "30 infantry, 3 artillery, 3 armour, 2 air"
example-split-2 = kta split scenarios/fronts/garrisons.csv --reserve "40 infantry, 2 armour" --side defender --goal weakest
flag-split-reserve = The units to divide
flag-split-side = Whose they are: attacker or defender
flag-split-goal = Make the most of the sum of worth × chance, or of the lowest chance
placeholder-goal = GOAL

limit-fronts = fronts for one reserve
limit-portions = portions to weigh (the fronts, times one more than the count of each arm in the reserve); place some of the units yourself, and divide the rest
limit-split-work = steps of work for dividing one reserve; place some of the units yourself, or narrow the ranges

## The answer

split-title = Dividing { $reserve }
split-total-areas = The best split { $side ->
        [defender] holds
       *[attacker] takes
    } { $score } areas out of { $most }, on average.
split-total-worth = The best split { $side ->
        [defender] holds
       *[attacker] takes
    } a worth of { $score } out of { $most }, on average.
split-weakest = With the best split, the lowest chance to { $side ->
        [defender] hold
       *[attacker] take
    } an area is { $score }.
split-heading-front = Front
split-heading-worth = Worth
split-heading-add = Add
split-heading-even = Split evenly
split-nothing = nothing
split-all = The chance to { $side ->
        [defender] hold
       *[attacker] take
    } them all is { $chance }.
split-no-all = No chance can be given for success at all the fronts, which would share the weather.
split-forecasts-differ = The fronts' forecasts differ, and each is counted under its own.
split-no-gain = An even split would score the same.
split-gain-total = An even split would give { $even }, so this gains { $gain }.
split-gain-weakest = An even split would give { $even } at its weakest front, so this gains { $gain } points.
split-given-up = Given up: { $names }.
split-left = These would add nothing, and can stay at home: { $units }.
split-some-join-flank = Added units join the flank at { $names }, and elsewhere the main body.

## In need too

added-join-main = Added units join the main body.
added-join-flank = Added units join the flank.
need-open-border = If one unit ({ $arm }) can cross an open border, add { $units } (cost { $cost }): the chance is then { $chance }.
need-open-border-free = If one unit ({ $arm }) can cross an open border, add nothing: the chance is then { $chance }.
need-open-border-no-help = Sending one unit over an open border would not improve on this.
need-with-open-border = if one unit can cross an open border
need-spare = Of the { $group ->
        [flank] flank
       *[main] main body
    }, { $units } (cost { $cost }) can stay at home: the chance is then { $chance }.
need-no-spare = No unit of the { $group ->
        [flank] flank
       *[main] main body
    } can stay at home.
