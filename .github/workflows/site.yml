# Publishes the site on GitHub Pages, and only when asked: Actions > Publish the site > Run workflow.
# Before the first run, set Settings > Pages > Source to "GitHub Actions".
name: Publish the site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install '.[site]'
      - run: mastermind-kit site mastermind-site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: mastermind-site
      - id: pages
        uses: actions/deploy-pages@v5
