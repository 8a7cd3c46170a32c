# Checks the pack on every push, and keeps its PDF with the run.
name: Print pack
on: [push, pull_request]

permissions:
  contents: read

env:
  # Where your printkit comes from: git+https://HOST/printkit.git@COMMIT, or the URL of its wheel.
  # Write it here, or in the repository's Settings > Secrets and variables > Actions > Variables.
  # printkit is not on PyPI, so never install it by name alone.
  PRINTKIT_SOURCE: ${{ vars.PRINTKIT_SOURCE }}

jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - name: Find printkit
        if: env.PRINTKIT_SOURCE == ''
        run: |
          echo "::error::Set the variable PRINTKIT_SOURCE: see .github/workflows/pack.yml."
          exit 1
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Pango
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install printkit
        run: pip install "printkit @ $PRINTKIT_SOURCE"
      - run: printkit check --render
      - run: printkit build --out output
      - uses: actions/upload-artifact@v4
        with:
          name: print-pack
          path: output/*.pdf
