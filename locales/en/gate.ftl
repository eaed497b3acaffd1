## The balance gate

gate-battles-edited = Battles edited
gate-bounds-edited = Bounds edited
gate-edit-loosens = { $edit } (loosened)
gate-loosened = bounds loosened
gate-count-loosened = { $count } with bounds loosened or deleted
gate-figures-unchanged = The rules, the bounds and the chances of capture are as they were.
gate-battles-unknown =
    The baseline is of format 1, which holds no battles, so any edits to armies and conditions
    cannot be listed.
gate-how-to-accept =
    To accept a deliberate change, write the report again with no baseline and commit it, as in:
    kta report scenarios/ --out reports/
gate-too-many = a report takes at most { $most } scenarios; split them among several reports
gate-init-next =
    to check pull requests on GitHub with { $file }, commit the result of
    `kta report scenarios/ --out reports/`, and set the repository variable KTA_SOURCE to the Git
    address of kta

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
