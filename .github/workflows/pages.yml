# Publishes the page to GitHub Pages. It has been linted, but never run: see docs/site.md.
name: Pages

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest # It has Python and npm.
    steps:
      - uses: actions/checkout@v6
      - run: script/run site public # Add --words FILE or --pack FILE here.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
