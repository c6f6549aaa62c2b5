#!/usr/bin/env bash
# Makes the pictures in docs/images from the real program in a real xterm.
# Needs xvfb, xterm, xdotool, imagemagick, fonts-dejavu-core and fonts-wqy-zenhei.
# Usage: docs/screenshots.sh [PATH_TO_QIPAN]
set -euo pipefail
[[ ${IN_XVFB:-} ]] || IN_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' "$0" "$@"
qipan=$(realpath "${1:-target/release/qipan}")
images=$(dirname "$0")/images

# picture NAME SIZE KEYS SECONDS ARGUMENT...
picture() {
  local name=$1 size=$2 keys=$3 seconds=$4 home terminal window
  shift 4
  home=$(mktemp -d)
  XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home COLORTERM=truecolor LC_ALL=C.UTF-8 \
    xterm -geometry "$size+0+0" -b 0 -bw 0 -bg black -fg white \
    -fa 'DejaVu Sans Mono' -fd 'WenQuanYi Zen Hei Mono' -fs 12 -e "$qipan" "$@" &
  terminal=$!
  window=$(xdotool search --sync --onlyvisible --pid "$terminal")
  xdotool mousemove 0 0 sleep 2
  for key in $keys; do xdotool key "$key" sleep 1; done
  sleep "$seconds"
  import -window "$window" -strip "PNG8:$images/$name.png"
  kill "$terminal"
  wait "$terminal" || true
  rm -r "$home"
}

five='h8 i9 h9 h10 i8 g8 j8 k8 g10 f11 i7 j6 j7 k7 f9 i10'
picture menu 100x30 'Down Down Down' 0 --lang en
picture gomoku 120x36 'Right Right' 0 play gomoku --moves "$five" --lang en
picture gomoku-zh 120x36 't' 2 play gomoku --moves "$five" --lang zh
picture review 100x30 'v' 12 play reversi --lang en \
  --moves 'f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 b2 a1 b4 c6 a3 d2 e3 b5 g4 f3 a5 a4'
