# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../build-aux/common.sh"

manifest=$(echo "$root"/flatpak/*.json)
work=$root/_build/flatpak

manifest_field() {
  sed -n "s/^  \"$1\": \"\(.*\)\",\$/\1/p" "$manifest"
}

require_runtimes() {
  local field ref

  for field in runtime sdk; do
    ref=$(manifest_field "$field")//$(manifest_field runtime-version)
    flatpak info "$ref" &> /dev/null && continue
    if ! flatpak remotes --columns=name | grep -qx flathub; then
      echo "$ref comes from Flathub. Add that remote, as its setup guide shows, and try again." >&2
      return 1
    fi
    flatpak install --assumeyes flathub "$ref"
  done
}

# build_flatpak [FLATPAK-BUILDER OPTION...]
build_flatpak() {
  require flatpak
  require_runtimes
  mkdir -p "$work"
  flatpak-builder --force-clean --disable-rofiles-fuse --state-dir="$work/state" "$@" \
    "$work/app" "$manifest"
}
