#!/usr/bin/env bash
# Runs sandbox-methods.ts in a Debian testing userland, which like Ubuntu 26.04 has no pivot_root program. Needs root
# and debootstrap. The userland is made once, in a few minutes. Usage: debian-testing.sh FOLDER
set -euo pipefail
cd "$(dirname "$0")/../.."
userland=$(realpath -m "$1")

if [ ! -e "$userland/usr/bin/sudo" ]; then
  # An older debootstrap does not know the name, though the script is the same for every release.
  scripts=$(mktemp -d)
  trap 'rm -rf "$scripts"' EXIT
  cp -a /usr/share/debootstrap/. "$scripts"
  ln -sf sid "$scripts/scripts/forky"
  DEBOOTSTRAP_DIR=$scripts debootstrap --variant=minbase --include=sudo,iproute2,git,procps,libstdc++6 forky "$userland"
fi
[ ! -e "$userland/usr/sbin/pivot_root" ]
mkdir -p "$userland/project"
cp "$(command -v node)" "$userland/usr/local/bin/node"
echo "127.0.0.1 localhost $(hostname)" > "$userland/etc/hosts"

# The userland is moved to the top, because a process in a plain chroot may not make a user namespace.
scripts/offline.sh unshare --mount sh -ec '
  mount --bind "$1" "$1"
  mount --bind -o ro . "$1/project"
  for folder in dev proc; do mount --rbind /$folder "$1/$folder"; done
  cd "$1"
  mount --move . /
  exec chroot . env -C /project HOME=/root node --import tsx scripts/checks/sandbox-methods.ts' sh "$userland"
