name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  check:
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write # move the tag
    steps:
      - name: Point v1 at v1.x.y
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          [[ $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]] || { echo "Name the release like v1.2.3."; exit 1; }
          major=${BASH_REMATCH[1]}
          refs="repos/$GITHUB_REPOSITORY/git/refs"
          gh api --method PATCH "$refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true ||
            gh api "$refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
