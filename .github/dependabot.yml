version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # TypeScript 7 breaks ncc and typescript-eslint. The next majors of the others need Node 22.
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
      - { dependency-name: openai, update-types: ['version-update:semver-major'] }
      - { dependency-name: commander, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      - { dependency-name: marked, update-types: ['version-update:semver-major'] }
      - { dependency-name: undici, update-types: ['version-update:semver-major'] }
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
      - { dependency-name: eslint, versions: ['>=10.17'] }
