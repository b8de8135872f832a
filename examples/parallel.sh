#!/bin/sh
# Renders one picture in pieces with GNU parallel, and joins them.
# Usage: parallel.sh PIECES OUTPUT [SOURCE and options of kerf render]
# PARALLEL="--sshloginfile hosts --workdir ." spreads it over machines that share this folder.
set -eu
pieces=$1 output=$2
shift 2
folder=$(mktemp -d "$output.pieces.XXXXXX")

for i in $(seq "$pieces"); do printf '%s\0' --shard "$i/$pieces" -o "$folder/$i.exr"; done |
  parallel --null -N 4 --quote -I '{kerf}' --halt now,fail=1 "${KERF:-kerf}" render "$@" --threads 1
"${KERF:-kerf}" merge "$folder"/*.exr -o "$output"
rm -r "$folder"
