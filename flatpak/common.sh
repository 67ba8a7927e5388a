# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../build-aux/common.sh"

flathub=https://dl.flathub.org/repo/flathub.flatpakrepo
manifest=$(echo "$root"/flatpak/*.json)
work=$build/flatpak

manifest_field() {
  sed -n "s/^  \"$1\": \"\(.*\)\",\$/\1/p" "$manifest"
}

app_id=$(manifest_field id)

has_flathub() {
  flatpak remotes "$1" --columns=name | grep -x flathub > /dev/null
}

offer_flathub() {
  local answer add=(flatpak remote-add --user --if-not-exists flathub "$flathub")

  printf 'Recess runs on the GNOME runtime, from Flathub. Add Flathub for this user? [Y/n] ' >&2
  if ! read -r answer || [[ ${answer,,} != @(|y|yes) ]]; then
    printf '\nNothing was changed. To add it yourself:\n  %s\n' "${add[*]}" >&2
    return 1
  fi
  "${add[@]}"
}

require_runtimes() {
  local field ref scope

  for field in runtime sdk; do
    ref=$(manifest_field "$field")//$(manifest_field runtime-version)
    flatpak info "$ref" &> /dev/null && continue

    scope=--user
    if ! has_flathub --user; then
      if has_flathub --system; then scope=--system; else offer_flathub; fi
    fi
    flatpak install "$scope" --assumeyes flathub "$ref"
  done
}

# What software centres show. flatpak-builder before 1.3.4 looks for a tool for this inside the SDK,
# which has none, so the manifest switches its step off and the host's tool does it here.
compose_catalogue() {
  local files=$work/app/files
  local catalogue=$files/share/app-info format=()

  # Flatpak takes only PNG icons, which are no longer the default.
  [[ $(appstreamcli compose --help) != *--image-format* ]] || format=(--image-format=png)

  # That builder also moves the metainfo to a folder where the host's tool does not look.
  if [[ -d $files/share/appdata ]]; then
    mkdir -p "$files/share/metainfo"
    cp "$files"/share/appdata/*.xml "$files/share/metainfo"
  fi

  appstreamcli compose --no-net --prefix=/ --origin="$app_id" --components="$app_id" \
    --result-root="$files" --data-dir="$catalogue/xmls" --icons-dir="$catalogue/icons/flatpak" \
    "${format[@]}" "$files"
}

# Builds Recess into the repository $work/repo.
build_flatpak() {
  require flatpak
  require_runtimes
  mkdir -p "$work"
  flatpak-builder --force-clean --disable-rofiles-fuse --state-dir="$work/state" \
    "$work/app" "$manifest"
  compose_catalogue
  flatpak build-export --update-appstream "$work/repo" "$work/app"
}
