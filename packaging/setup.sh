# shellcheck shell=sh
# The set-up that the scripts in this folder share. They set $root to the checkout.
# It reads no input and prints only on standard error: both streams belong to the command.

venv="${root:?}/.venv"

# What Qt loads from the system, each with the Debian package that holds it. Looking for the
# library rather than the package still works where a release has renamed the package.
QT_LIBRARIES="
libEGL.so.1:libegl1
libGL.so.1:libgl1
libX11-xcb.so.1:libx11-xcb1
libXrandr.so.2:libxrandr2
libdbus-1.so.3:libdbus-1-3
libfontconfig.so.1:libfontconfig1
libglib-2.0.so.0:libglib2.0-0
libpulse.so.0:libpulse0
libva-drm.so.2:libva-drm2
libxcb-cursor.so.0:libxcb-cursor0
libxcb-icccm.so.4:libxcb-icccm4
libxcb-image.so.0:libxcb-image0
libxcb-keysyms.so.1:libxcb-keysyms1
libxcb-randr.so.0:libxcb-randr0
libxcb-render-util.so.0:libxcb-render-util0
libxcb-shape.so.0:libxcb-shape0
libxcb-shm.so.0:libxcb-shm0
libxcb-sync.so.1:libxcb-sync1
libxcb-xfixes.so.0:libxcb-xfixes0
libxcb-xkb.so.1:libxcb-xkb1
libxkbcommon-x11.so.0:libxkbcommon-x11-0
libxkbcommon.so.0:libxkbcommon0
"

say() {
    printf 'cribtutor: %s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

is_debian() {
    [ -f /etc/debian_version ] && command -v apt-get >/dev/null
}

# Installs the packages as root. For anyone else it prints the command, and fails.
install_packages() {
    if [ "$(id -u)" -ne 0 ]; then
        say "Some system packages are missing. Install them with:"
        printf '  sudo apt-get update && sudo apt-get install -y %s\n' "$*" >&2
        return 1
    fi
    say "Installing system packages: $*"
    # One unreachable source fails the update, though the others may hold all that is needed.
    apt-get update -qq || true
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

missing_libraries() {
    present=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p)
    for entry; do
        case $present in
            *"${entry%:*} "*) ;;
            *) echo "${entry#*:}" ;;
        esac
    done
}

missing_qt_packages() {
    # shellcheck disable=SC2086  # One word for each library.
    missing_libraries $QT_LIBRARIES
    [ -n "$(find /usr/share/fonts -name '*.[ot]t[fc]' -print -quit 2>/dev/null)" ] ||
        echo fonts-dejavu-core
}

ensure_qt_packages() {
    # shellcheck disable=SC2046  # One word for each package.
    set -- $(missing_qt_packages)
    [ $# -eq 0 ] || install_packages "$@" || say "The window may not open without them."
}

# Takes entries such as "strip:binutils", and installs the package of each missing command.
ensure_commands() {
    packages=""
    for entry; do
        command -v "${entry%:*}" >/dev/null || packages="$packages ${entry#*:}"
    done
    [ -n "$packages" ] || return 0
    is_debian || fail "These are needed, by their Debian names:$packages."
    # shellcheck disable=SC2086  # One word for each package.
    install_packages $packages || fail "Cannot go on without them."
} >&2 </dev/null

# Takes a command and the newest Python 3 to accept. Qt is not made for a free-threaded build.
is_supported() {
    "$1" -c "
import sys, sysconfig
sys.exit(bool(sysconfig.get_config_var('Py_GIL_DISABLED')) or not (3, 11) <= sys.version_info[:2] <= (3, $2))
" 2>/dev/null
}

# The camera's runtime is not made for 3.15, so that is taken only when there is no other.
find_python() {
    for newest in 14 15; do
        for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
            is_supported "$python" "$newest" && return
        done
    done
    return 1
}

# Sets $python to an interpreter that can make a virtual environment.
ensure_python() {
    if is_debian && ! find_python && ! command -v python3 >/dev/null; then
        install_packages python3 python3-venv || true
    fi
    find_python || fail "Python 3.11 to 3.15 is needed, and none was found on the PATH."
    if is_debian && ! "$python" -c 'import ensurepip' 2>/dev/null; then
        version=$("$python" -c 'import sysconfig; print(sysconfig.get_python_version())')
        install_packages "python$version-venv" || fail "Python's venv module is needed."
    fi
}

# An environment holds absolute paths, so it is made again when the checkout has moved.
ensure_venv() {
    if [ -x "$venv/bin/python" ] && [ "$(cat "$venv/.checkout" 2>/dev/null)" = "$root" ]; then
        return
    fi
    ensure_python
    say "Making a virtual environment in $venv"
    "$python" -m venv --clear "$venv" || fail "Could not make $venv."
    printf '%s\n' "$root" >"$venv/.checkout"
}

ensure_installed() {
    stamp="$venv/.installed$1"
    wanted=$(cat "$root/pyproject.toml" "$root/packaging/constraints.txt" | cksum)
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    say "Installing cribtutor$1 and what it needs. Later runs skip this."
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint packaging/constraints.txt --editable ".$1") ||
        fail "The installation failed; pip gives the cause above."
    echo "$wanted" >"$stamp"
}

# Takes pip's extras, such as "[test]", or "" for none.
set_up() {
    if is_debian; then ensure_qt_packages; fi
    ensure_venv
    ensure_installed "$1"
} >&2 </dev/null
