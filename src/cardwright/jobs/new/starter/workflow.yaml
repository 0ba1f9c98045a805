name: Cards

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where cardwright is installed from: git+https://HOST/OWNER/cardwright@COMMIT, or a wheel's address.
  CARDWRIGHT_URL: "$url"

jobs:
  check-and-print:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install cardwright
        # Never by its name alone: it is not on PyPI, where that name could be anyone's.
        run: |
          case "$$CARDWRIGHT_URL" in
            *://*) pip install "cardwright[fonts] @ $$CARDWRIGHT_URL" ;;
            *) echo "::error::Set CARDWRIGHT_URL in .github/workflows/cards.yaml to the address of cardwright's repository, as in git+https://HOST/OWNER/cardwright@COMMIT"
               exit 1 ;;
          esac
      - run: cardwright check --format github
      - run: cardwright build
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: build/
