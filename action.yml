name: pr-debate
description: Model reviewers debate a pull request, fix what they agree on behind your tests, and gate the merge.
branding:
  icon: message-square
  color: purple

# An input that the settings file can also set has no default here, or it would always win over the file.
inputs:
  mode:
    description: 'debate, review, converse, loop or triage. Default: debate.'
  reviewers:
    description: "Reviewer ids or panel names, split on commas or lines. Default: the mode's panel."
  threshold:
    description: 'The least confidence shown, from 0 to 1. Default: 0.7.'
  max-passes:
    description: 'Passes of the fix loop. Default: 5.'
  max-rounds:
    description: 'Rounds of cross-examination. Default: 2 in debate, 4 in converse, else 0.'
  fix:
    description: 'commit, suggest or off. Default: commit.'
  max-fix-lines:
    description: 'The most lines that one fix may remove, or add. Default: 20 in debate, 100 in loop.'
  test-command:
    description: 'The command that fixes must pass, or none. Default: discovered on the base branch.'
  prove:
    description: 'Try to prove each fix with a new test. Default: false.'
  council:
    description: 'Fix only what the triage council puts in to_fix. Default: false.'
  run-code:
    description: 'Let reviewers run probes in a sandbox: auto, true or false. Default: auto.'
  sandbox:
    description: 'strict, network to give tests the network, or off. Default: strict.'
  services:
    description: 'Loopback ports that tests and probes may reach.'
  second-look:
    description: 'Have one reviewer look for what the first reviews missed. Default: true in converse, else false.'
  linter-results:
    description: Globs of SARIF files that earlier steps wrote into the checkout, split on commas or lines.
  language:
    description: The language of findings and answers, such as Japanese or pt-BR.
  sign-commits:
    description: "Make the fix commits through GitHub's API, which signs them. Default: false."
  adversary:
    description: The model that argues with the panel in converse.
  model:
    description: 'The model of every reviewer that names no other. Default: claude-sonnet-5-6.'
  effort:
    description: 'How hard the model thinks: low, medium, high, xhigh or max. Default: medium.'
  fail-on:
    description: 'request_changes, comment or never. Default: request_changes.'
  block-on:
    description: 'two-major-or-regression, two-major, major, critical or reproduced. Default: two-major-or-regression.'
  dismiss-by:
    description: 'Who may dismiss or override: write, others or maintain. Default: write.'
  learn:
    description: 'Show reviewers what people dismissed in earlier pull requests. Default: true.'
  max-cost-usd:
    description: 'The most that one run may spend, in US dollars. Default: 5.'
  reviewer-timeout:
    description: "Seconds for one reviewer's task. Default: 600."
  status-name:
    description: "The commit status. It also tells two instances' comments apart. Default: pr-debate."
  dry-run:
    description: 'Write nothing to GitHub. Default: false.'
  extends:
    description: 'Shared settings: owner/repo/path@ref, or a file on the runner outside the checkout.'
  config-file:
    description: "The settings file's path on the base branch. Default: .github/pr-debate.yml."
  pr-number:
    description: "The pull request. Default: the event's."
  github-token:
    description: The token for reading, commenting and setting the status.
    default: ${{ github.token }}
  push-token:
    description: A token for pushing fixes, so that the push starts your other workflows.
  config-token:
    description: A token that can read the repository which extends names.
  working-directory:
    description: The folder of the checkout, if actions/checkout was given a path.
  anthropic-api-key:
    description: The key for claude-… models and the claude CLI.
  anthropic-base-url:
    description: A gateway in place of the Anthropic API.
  anthropic-workspace-id:
    description: The workspace, for a key or a federation rule that is not bound to one.
  anthropic-federation-rule-id:
    description: In place of the key, the rule that trusts this job's identity. The job needs the id-token permission.
  anthropic-organization-id:
    description: The organisation that has the federation rule.
  anthropic-service-account-id:
    description: The service account, where the federation rule needs it named.
  openai-api-key:
    description: The key for openai:… models and the codex CLI. A local server needs none.
  openai-base-url:
    description: Any OpenAI-compatible endpoint, usually ending in /v1.
  gemini-api-key:
    description: The key for gemini-api:… models and the gemini CLI.
  gemini-base-url:
    description: A gateway in place of the Gemini API.
  bedrock-api-key:
    description: The key for bedrock:… models. Without it, AWS's three standard variables are used.
  bedrock-base-url:
    description: A gateway or private endpoint in place of Bedrock.
  aws-region:
    description: "Bedrock's region. Default: the variable AWS_REGION."
  vertex-access-token:
    description: A Google access token, for vertex:… models.
  vertex-base-url:
    description: A gateway or private endpoint in place of Vertex AI, ending in /v1.
  vertex-project:
    description: The Google Cloud project's id.
  vertex-region:
    description: 'global, us or eu. Default: global.'
  foundry-api-key:
    description: The key, or an Entra token, for foundry:… models.
  foundry-base-url:
    description: The Foundry resource's address, ending in /anthropic.

outputs:
  verdict:
    description: approve, comment, request_changes, incomplete or skipped.
  findings-count:
    description: The number of open findings.
  fixed-count:
    description: The number of findings that this run's commits fixed.
  passes:
    description: The passes of the fix loop. In other modes 1, or 0 if no model was called.
  cost-usd:
    description: What the run cost, or unknown if a model's price is not known.
  head-sha:
    description: The pull request's head, after any push.
  report-file:
    description: The path of the JSON report.
  sarif-file:
    description: The path of the SARIF report, for code scanning.

runs:
  using: node20
  main: dist/index.js
