#!/bin/sh
# Runs a command against a fresh instance of one app of the acceptance suite, with --base-url added.
# Usage: fresh.sh SERVE APP PORT PATH COMMAND...
set -eu
serve=$1 app=$2 port=$3 path=$4
shift 4
ready=$(mktemp -u)
mkfifo "$ready"
"$serve" start "$app" "$port" >"$ready" &
server=$!
trap 'kill $server; wait $server; rm -f "$ready"' EXIT
exec 3<"$ready"
read -r _ url <&3
"$@" --base-url "${url%/}$path"
