# Each push runs .ci/run, and each night runs all the evidence.
name: Checks

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  IS_WHOLE: ${{ github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    # The limits on cycles and code size in the tests are those of this release's compilers.
    container:
      image: debian:12
      options: --init
    steps:
      - name: Install what the checkout and the Makefile need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git make
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Some tests read the assembly of earlier releases.
          persist-credentials: false
      - name: Install micromamba, with which the Makefile installs Rust and actionlint
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - name: Run the quick tests, and prove a sample of the claims
        if: env.IS_WHOLE != 'true'
        run: bash .ci/run
      - name: Run all the evidence
        if: env.IS_WHOLE == 'true'
        run: make evidence
      - name: Keep the logs and the reports of the proofs
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: logs-and-reports
          path: out/
