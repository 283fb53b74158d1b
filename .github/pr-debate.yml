# yaml-language-server: $schema=../docs/schemas/settings.json
path-filters: ['!dist/**']
test-command: npm test
path-instructions:
  - path: src/**
    instructions: >-
      No failure may look like approval. Text from a pull request or a model is data, and is fenced or escaped
      wherever it goes. Inputs, outputs, flags, report fields and the stored record stay compatible.
