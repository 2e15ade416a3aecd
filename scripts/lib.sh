# shellcheck shell=bash disable=SC2034
# Set-up steps that the scripts and the Raspberry Pi installer share. They talk on standard error
# and leave standard input alone, so a game can be piped through them.

PLAY_PACKAGES=(espeak-ng libespeak-ng1 libportaudio2 libatomic1)
TEST_PACKAGES=(chromium flite git libasound2-plugins pulseaudio pulseaudio-utils shellcheck systemd)
UV_REQUIREMENT='uv>=0.11,<0.12'

say() { echo "iris: $*" >&2; }

die() {
    say "$@"
    exit 1
}

# install_packages NAME...: install those Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian. If something fails, install your system's equivalents of: $*"
        return
    fi
    local name missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    for name; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$name" 2>/dev/null) == ?i* ]] ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    say "Installing system packages: ${missing[*]}"
    { "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; } \
        </dev/null >/dev/null ||
        die "That failed. As root, run: apt-get install ${missing[*]}"
}

# find_uv FOLDER: set UV to the uv on the PATH, or else to one that we install in FOLDER.
find_uv() {
    UV=$(command -v uv) && "$UV" --version &>/dev/null && return
    UV=$1/bin/uv
    [[ -x $UV ]] && return
    python3 -c 'import ensurepip' 2>/dev/null || install_packages ca-certificates python3-venv
    say "Installing uv, the Python package manager, in $1"
    { python3 -m venv "$1" && "$1/bin/pip" install --quiet "$UV_REQUIREMENT"; } </dev/null >&2 ||
        die "uv could not be installed. Check the network connection and try again."
}

# set_up [OPTION...]: bring the checkout's .venv up to date. The options go to `uv sync`.
set_up() {
    install_packages "${PLAY_PACKAGES[@]}"
    find_uv "$ROOT/.tools"
    [[ -x $ROOT/.venv/bin/iris ]] || say "Installing Python 3.14 if needed, and IRIS, in $ROOT/.venv"
    # --inexact keeps the extras that were added earlier.
    "$UV" sync --quiet --project "$ROOT" --frozen --inexact "$@" </dev/null ||
        die "The Python packages could not be installed. The first run needs the network."
}

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
