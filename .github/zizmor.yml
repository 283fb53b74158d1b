rules:
  unpinned-uses:
    config:
      # GitHub's own actions, and this one, are followed by their major tag. Any other needs a commit hash.
      policies:
        actions/*: ref-pin
        org/pr-debate: ref-pin
  # An environment would add a deployment to every pull request, and could guard nothing: any branch is reviewed.
  secrets-outside-env:
    disable: true
