#!/usr/bin/env bash
# Runs a command with an empty environment, in a network namespace that has only loopback. Needs root, or
# unprivileged user namespaces. Third-party programs under test can then reach no real service and no real key.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
as_root=()
[ "$(id -u)" = 0 ] || as_root=(--map-root-user)
env -i PATH="$PATH:/usr/sbin:/sbin" HOME="$home" NPM_CONFIG_UPDATE_NOTIFIER=false \
  unshare "${as_root[@]}" --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
