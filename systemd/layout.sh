# shellcheck shell=bash disable=SC2034
# What the installer puts where, and so what the uninstaller takes away.

# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib.sh"

PREFIX=/opt/iris
UNIT=/etc/systemd/system/iris.service
JOURNAL_LIMITS=/etc/systemd/journald.conf.d/iris.conf
COMMAND=/usr/local/bin/iris
SETTINGS=/etc/iris/settings.toml
SAVES=/var/lib/iris
CACHE=/var/cache/iris

# False while an image is being prepared in a chroot.
booted() { [[ -d /run/systemd/system ]] && ! systemd-detect-virt --quiet --chroot; }

need_root() { ((EUID == 0)) || die "This changes the system, so run it as: sudo $0"; }
