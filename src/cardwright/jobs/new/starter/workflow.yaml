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
      - if: vars.PUBLISH_SITE == 'true'
        run: |
          cardwright export . --to web
          mv build/*/web _site
      - if: vars.PUBLISH_SITE == 'true'
        uses: actions/upload-pages-artifact@v5

  # Off until you turn it on, as it shows the whole game to anyone, even from a private repository.
  # In the repository's settings, set Pages' source to GitHub Actions, then add the Actions variable
  # PUBLISH_SITE with the value true.
  publish-site:
    if: >-
      vars.PUBLISH_SITE == 'true' && github.event_name == 'push'
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: check-and-print
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: $${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
