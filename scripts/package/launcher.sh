#!/bin/sh
# Starts the packaged app on Linux. Packaging fills in the words between @ signs.
here=$(dirname "$(readlink -f "$0")")

usage='Usage: machi [--drill KIND [--level N] [--seed N]]
This package holds the app alone. Commands such as `machi analyze` come with the npm package.'

case ${1-} in
  -V | --version) echo '@VERSION@' && exit ;;
  -h | --help | help) echo "$usage" && exit ;;
  '' | -*) ;;
  *) echo "$usage" >&2; exit 2 ;;
esac

if [ -z "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
  echo 'Machi cannot open its window: there is no display. Start it from a desktop session.' >&2
  exit 1
fi

if [ "$(id -u)" = 0 ]; then
  # Chromium refuses to start its sandbox as root.
  set -- --no-sandbox "$@"
elif [ ! -u "$here/chrome-sandbox" ] && command -v unshare >/dev/null && ! unshare -Ur true 2>/dev/null; then
  cat >&2 <<END
This system restricts user namespaces, as Ubuntu 24.04 does. If Machi does not start, run this once:
  sudo chown root:root "$here/chrome-sandbox" && sudo chmod 4755 "$here/chrome-sandbox"
END
fi

exec "$here/@EXECUTABLE@" @FLAGS@ "$@"
