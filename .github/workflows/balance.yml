name: Balance

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install kta
        run: rustup update stable && cargo install --locked --path .

      - name: Run the gate against the target branch's baseline
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git fetch --depth 1 origin "$BASE"
          baseline=()
          if git show "$BASE:reports/balance.json" > "$RUNNER_TEMP/baseline.json"; then
            baseline=(--baseline "$RUNNER_TEMP/baseline.json")
          fi
          kta report scenarios/ --out "$RUNNER_TEMP/report" "${baseline[@]}" --format markdown > "$RUNNER_TEMP/summary.md"

      - name: Post the summary
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
          # A fork's token may not comment; its summary is on the run's page only.
          MAY_COMMENT: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
        run: |
          [ -s "$RUNNER_TEMP/summary.md" ] || exit 0
          cat "$RUNNER_TEMP/summary.md" >> "$GITHUB_STEP_SUMMARY"
          if [ "$MAY_COMMENT" = true ]; then
            gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/summary.md" --edit-last --create-if-none
          fi

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: balance-report
          path: ${{ runner.temp }}/report
