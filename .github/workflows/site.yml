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
          python-version: "3.11"
      - run: pip install --constraint .github/site-versions.txt '.[site]'
      - run: mastermind-kit site mastermind-site
      # The key is no part of the site. It is on the page of this run, under Artifacts.
      - uses: actions/upload-artifact@v4
        with:
          name: answer-key
          path: mastermind-site-key.pdf
      - uses: actions/upload-pages-artifact@v5
        with:
          path: mastermind-site
      - id: pages
        uses: actions/deploy-pages@v5
