## The balance gate

gate-battles-edited = Battles edited
gate-bounds-edited = Bounds edited
gate-edit-loosens = { $edit } (loosened)
gate-loosened = bounds loosened
gate-count-loosened = { $count } with bounds loosened or deleted
gate-figures-unchanged = The rules, the bounds and the chances of capture are as they were.
gate-battles-unknown =
    The baseline is of format 1, which holds no battles, so any edits to armies and conditions
    cannot be listed. Nor does it hold the figures of the game as a whole.
gate-how-to-accept =
    To accept a deliberate change, write the report again with no baseline and commit it, as in:
    kta report scenarios/ --out reports/
gate-init-next =
    to check pull requests on GitHub with { $file }, commit the result of
    `kta report scenarios/ --out reports/`, and set the repository variable KTA_SOURCE to the Git
    address of kta

## The game as a whole

rule-comment-expect =
    Bounds on the game as a whole, which `kta report` enforces. They change no odds.
    fortification: attackers for each defender that give even odds against 100 fortified infantry.
    cliff, reliance: the highest allowed, in points. Reliance needs prices and a budget.
gate-game = The game as a whole
gate-heading-measure = Figure
gate-heading-value = Value
gate-measure-fortification = Fortification (attackers per defender)
gate-measure-cliff = Highest cliff (points)
gate-measure-reliance = Highest reliance (points)
gate-from-flanking = It comes from flanking.
gate-from-superiority = It comes from superiority in { $arm }.
gate-attacker-relies = The attacker relies on { $arms }.
gate-defender-relies = The defender relies on { $arms }.
gate-gone = gone since the baseline
gate-game-failed = Failed: the game as a whole. No scenario fails.
gate-both-failed = Failed: the game as a whole. Also: { $scenarios }, { $faults }.

## The whole report

gate-overview = Odds of the scenarios
gate-overview-rest = Failures and biggest moves first. Not drawn: { $failing } failing, { $passing } passing.
gate-passes = Passes
gate-fails = Fails
gate-bounds = Bounds
gate-was = Baseline
gate-contents = Contents
gate-worth = What each rule is worth
gate-worth-title = Rules ranked by worth
gate-worth-key = How many more (+) or fewer (−) attackers it takes for even odds against { $size } defenders.
gate-worth-axis = Attackers
gate-worth-unranked = Not ranked, because with or without the rule no army reaches even odds: { $rules }.
gate-cliffs = Cliffs
gate-cliff-meaning = A cliff is how far one unit swings a battle beyond what its own points would. This is the highest found.
gate-all-cliffs = All cliffs
gate-armies = The best armies
gate-no-armies = The best armies were not worked out: { $why }.
gate-failing = Scenarios that fail
gate-details = Details
gate-table = Every scenario in a table
gate-passing = Scenarios that pass

## The workflow that `init` writes. A name is plain YAML, so it must not hold a colon.

workflow-lang = en
workflow-name = Balance
workflow-about = Checks the game's balance on each pull request, and comments on what has changed.
workflow-about-tolerance = By how many points a chance may move without new reports.
workflow-about-checkout = The pull request as merged, and the target branch as HEAD^.
workflow-about-source = The Git address of kta. Set the repository variable, or write the address here.
workflow-about-gate = New reports accept a change, so with them no tolerance applies.
workflow-about-forks = A fork's token may not comment, so its summary is only on the run's page.
workflow-install = Install kta
workflow-gate = Compare with the target branch
workflow-current = Check that new reports are up to date
workflow-post = Post the summary
workflow-no-source =
    Set the repository variable KTA_SOURCE to the Git address of kta, under Settings, Secrets and
    variables, Actions, Variables.
workflow-stale = **Failed: the reports in this pull request are out of date.** Merge the target branch, run
    `kta report scenarios/ --out reports/`, and commit the result.
workflow-not-run = **Failed: the balance could not be checked.** The run's log has the details.
