# shellcheck shell=bash
# Shared by the scripts: what each job needs from Debian, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# build-aux/current sets the name, so that the two toolkits never share a build.
# shellcheck disable=SC2034 # the scripts use it
build=$root/${RECESS_BUILD_FOLDER:-_build}

# Exported, because tests run with a scratch home.
export RECESS_CACHE=${RECESS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/recess}

packages_for() {
  case $1 in
    build)
      echo gcc libc6-dev meson ninja-build pkgconf gettext libgtk-4-dev libadwaita-1-dev \
        librsvg2-dev libpulse-dev libglib2.0-dev-bin libxml2-utils desktop-file-utils \
        shared-mime-info adwaita-icon-theme librsvg2-common
      ;;
    test)
      echo xvfb xdotool openbox x11-utils x11-xkb-utils xclip dbus-daemon at-spi2-core python3-gi \
        imagemagick locales fonts-cantarell fonts-noto-cjk fonts-noto-core appstream man-db git \
        libgtk-4-bin dbus bubblewrap
      ;;
    desktop)
      echo orca pulseaudio pulseaudio-utils weston xdg-desktop-portal xdg-desktop-portal-gtk fuse3 \
        dconf-service dconf-gsettings-backend dconf-cli libgl1-mesa-dri libegl1 libgles2
      ;;
    benchmark) echo gnome-mines sgt-puzzles sway mesa-vulkan-drivers ;;
    fuzz) echo clang libclang-rt-dev ;;
    lint) echo clang-format clang-tidy shellcheck mypy git ;;
    flatpak) echo flatpak flatpak-builder elfutils appstream appstream-compose ;;
    current) echo mmdebstrap debian-archive-keyring bubblewrap ;;
  esac
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2> /dev/null) == installed ]]
}

# require JOB...: installs what the jobs lack. Without apt, it can only name what they use.
require() {
  local job package missing=() sudo=()

  for job in "$@"; do
    for package in $(packages_for "$job"); do
      is_installed "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get > /dev/null; then
    echo "This needs your system's equivalents of these Debian packages: ${missing[*]}" >&2
    return 0
  fi

  echo "Installing what is missing: ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq || echo "Going on with the package lists as they are." >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [MESON OPTION...]: sets up a build folder unless that was done before.
configure() {
  [[ -f $1/build.ninja ]] || meson setup "$1" "$root" "${@:2}"
}

# run_tests FOLDER [MESON TEST ARGUMENT...]: builds what those tests need, and runs them in a
# scratch home.
run_tests() {
  local folder=$1 home log="" status=0
  shift

  [[ -z ${RECESS_TEST_LOGS:-} ]] || log=$(mktemp -u "$RECESS_TEST_LOGS/XXXXXX")
  home=$(mktemp -d)
  env -u DISPLAY -u WAYLAND_DISPLAY -u DBUS_SESSION_BUS_ADDRESS \
    XDG_CACHE_HOME="$home/cache" XDG_CONFIG_HOME="$home/config" XDG_DATA_HOME="$home/data" \
    meson test -C "$folder" --print-errorlogs ${log:+"--logbase=$log"} "$@" || status=$?
  rm -rf "$home"
  return "$status"
}
