# Checks the game's balance on each pull request, and comments on what has changed.
name: Balance

on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: kta-balance-${{ github.event.number }}
  cancel-in-progress: true

env:
  # By how many points a chance may move without new reports.
  TOLERANCE: 2
  KTA_LANG: en

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      # The pull request as merged, and the target branch as HEAD^.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2

      - name: Install kta
        run: rustup update stable && cargo install --locked --path .

      # New reports accept a change, so with them no tolerance applies.
      - name: Compare with the target branch
        run: |
          set -o pipefail
          compare=()
          if git show HEAD^:reports/balance.json > "$RUNNER_TEMP/baseline.json"; then
            compare=(--baseline "$RUNNER_TEMP/baseline.json")
            git diff --quiet HEAD^ -- reports/balance.json && compare+=(--tolerance "$TOLERANCE")
          fi
          kta report scenarios/ "${compare[@]}" --out "$RUNNER_TEMP/report" --format markdown \
            2>&1 > "$RUNNER_TEMP/summary.md" | tee "$RUNNER_TEMP/errors.txt"

      - name: Check that new reports are up to date
        env:
          STALE: >-
            **Failed: the reports in this pull request are out of date.** Merge the target branch, delete `reports/`, run `kta report scenarios/ --out reports/`, and commit the result.
        run: |
          git diff --quiet HEAD^ -- reports/balance.json && exit
          kta report scenarios/ --baseline reports/balance.json --runs 1 --format json |
            grep -q '"unchanged": true' && exit
          echo "$STALE" | tee "$RUNNER_TEMP/summary.md"
          exit 1

      - name: Post the summary
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUES: repos/${{ github.repository }}/issues
          NUMBER: ${{ github.event.number }}
          # A fork's token may not comment, so its summary is only on the run's page.
          MAY_COMMENT: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
          MARKER: <!-- kta-balance -->
          NOT_RUN: >-
            **Failed: the balance could not be checked.** The run's log has the details.
        run: |
          cd "$RUNNER_TEMP"
          touch errors.txt
          [ -s summary.md ] || { printf '%s\n\n' "$NOT_RUN"; sed 's/^/    /; 20q' errors.txt; } > summary.md
          { echo "$MARKER"; cat summary.md; } | tee comment.md >> "$GITHUB_STEP_SUMMARY"
          [ "$MAY_COMMENT" = true ] || exit 0
          own=$(gh api "$ISSUES/$NUMBER/comments" --paginate --jq '.[] | [.id, .user.login, .body] | @tsv' |
            awk -F '\t' '$2 == "github-actions[bot]" && index($3, ENVIRON["MARKER"]) == 1 { id = $1 } END { print id }')
          if [ -n "$own" ]; then
            gh api "$ISSUES/comments/$own" --method PATCH --field body=@comment.md --silent
          else
            gh api "$ISSUES/$NUMBER/comments" --method POST --field body=@comment.md --silent
          fi

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: balance-report
          path: ${{ runner.temp }}/report
          if-no-files-found: ignore
