# @@workflow-about@@
name: @@workflow-name@@

on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: kta-balance-${{ github.event.number }}
  cancel-in-progress: true

env:
  # @@workflow-about-tolerance@@
  TOLERANCE: 2
  KTA_LANG: @@workflow-lang@@

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      # @@workflow-about-checkout@@
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2

      - name: @@workflow-install@@
        env:
          # @@workflow-about-source@@
          KTA_SOURCE: ${{ vars.KTA_SOURCE }}
          NO_SOURCE: >-
            @@workflow-no-source@@
        run: |
          if [ -z "$KTA_SOURCE" ]; then
            echo "$NO_SOURCE" | tee "$RUNNER_TEMP/errors.txt"
            exit 1
          fi
          rustup update stable
          cargo install --locked --git "$KTA_SOURCE" kta

      # @@workflow-about-gate@@
      - name: @@workflow-gate@@
        run: |
          set -o pipefail
          compare=()
          if git show HEAD^:reports/balance.json > "$RUNNER_TEMP/baseline.json"; then
            compare=(--baseline "$RUNNER_TEMP/baseline.json")
            git diff --quiet HEAD^ -- reports/balance.json && compare+=(--tolerance "$TOLERANCE")
          fi
          kta report scenarios/ "${compare[@]}" --out "$RUNNER_TEMP/report" --format markdown \
            2>&1 > "$RUNNER_TEMP/summary.md" | tee "$RUNNER_TEMP/errors.txt"

      - name: @@workflow-current@@
        env:
          STALE: >-
            @@workflow-stale@@
        run: |
          git diff --quiet HEAD^ -- reports/balance.json && exit
          kta report scenarios/ --baseline reports/balance.json --runs 1 --format json |
            grep -q '"unchanged": true' && exit
          echo "$STALE" | tee "$RUNNER_TEMP/summary.md"
          exit 1

      - name: @@workflow-post@@
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUES: repos/${{ github.repository }}/issues
          NUMBER: ${{ github.event.number }}
          # @@workflow-about-forks@@
          MAY_COMMENT: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
          MARKER: <!-- kta-balance -->
          NOT_RUN: >-
            @@workflow-not-run@@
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
