## The best armies

armies-capture = With the best armies on both sides, the attacker takes the area { $chance } of the time.
armies-budget = Each side has a budget of { $budget }.
armies-budgets = The attacker has a budget of { $attacker }, and the defender { $defender }.
armies-prices = Prices: { $prices }.
armies-unpriced = { $arms } { $count ->
        [one] has no price, so nobody buys it.
       *[other] have no price, so nobody buys them.
    }
armies-both-sides = Both sides
armies-dominates = { $arms } { $count ->
        [one] dominates.
       *[other] dominate together.
    }
armies-none-dominates = No arm dominates.
armies-denies = { $arms } { $count ->
        [one] is
       *[other] are
    } bought only to deny the enemy superiority.
armies-interchangeable = { $arms } are interchangeable.
armies-heading-side = Side
armies-heading-share = How often
armies-heading-army = Best army
armies-heading-reliance = Reliance
armies-other-mixes = Other mixes may be equally good.
armies-hopeless-attacker = Nothing that the attacker can afford does any better.
armies-hopeless-defender = Nothing that the defender can afford does any better.
armies-reliance-meaning =
    Reliance is the percentage points that a side loses if it may buy at most one unit of each arm
    named, and the enemy knows it.
armies-even-odds =
    For even odds against a budget of { $defender }, the attacker needs { $open ->
        [none] more than can be searched
       *[other] { $open }
    } without fortification and { $fortified ->
        [none] more than can be searched
       *[other] { $fortified }
    } with it.
armies-fortification-worth = So fortification multiplies the cost of an attack by { $ratio }.

## A key that is varied

armies-series-title = { $key }: capture and reliance with the best armies
armies-flat = { $key }: capture and reliance are the same at every value.
armies-least-reliance = { $key }: { $among ->
        [contested] of the values that give a capture of 10–90 %, the
       *[all] the
    } highest reliance is least at { $value }{ $others ->
        [0] ,
        [one] {" "}and one other value,
       *[other] {" "}and { $others } other values,
    } where it is { $points } points.
armies-key-price = Price of { $arm }
armies-key-budget = Budget
armies-defender-budget = The defender has a budget of { $budget }.
armies-heading-highest = Highest reliance
armies-heading-arms = On
armies-best-play = Best play

## Help

about-armies = What will players buy, and does an arm dominate?
details-armies =
    Both sides choose, unseen, any army that they can afford. Describe the area with a battle's flags,
    but give no armies. Nobody can buy an arm that has no price.
example-armies-1 = kta armies --budget 30 --cost "1 infantry, 1 artillery, 3 armour, 2 air"
example-armies-2 = kta armies --budget 30 --cost "1 infantry, 1 artillery, 2 air" --vary prices.armour=2..6 --out prices/
flag-armies-budget = What each side may spend [default: the budget in the rules]
flag-armies-defender-budget = What the defender may spend, if not the same
flag-armies-cost = Prices, such as "1 infantry, 3.5 armour" [default: each arm's price in the rules]
flag-armies-vary = A key of the battle or the rules, with 2..6, 2..6:0.5 or good,bad
flag-armies-out = Write the CSV file, and with --vary the chart, to this folder

## Refusals

error-no-prices =
    no unit has a price, and the game's text gives none. Add --cost "1 infantry, 1 artillery, 3 armour, 2 air"
    with prices of your own, or a [prices] table to the rules file
error-no-budget = there is no budget. Add --budget 30, or budget = 30 under [prices] in the rules file
error-army-given = each side chooses its own army here. Leave this out, and give --budget or --defender-budget
error-unsolved = the solver could not find the best mix precisely enough. Try a slightly different budget or price
limit-armies =
    armies for one side to choose from, over all the values of --vary; lower the budget, raise the
    prices, or price fewer arms
limit-army-values = values of a key for the best armies; take longer steps
