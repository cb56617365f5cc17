#!/usr/bin/env bash
# With `--hash 1M --max-time 3`, every subcommand must end within 4 s and 150 MB on problems that
# would run for ever or print gigabytes, also if nothing reads its output. After SIGINT or SIGTERM
# it must end within a second. It needs GNU time and an idle machine, and takes about ten minutes.
# Usage: tests/slow/limits.sh [PROGRAM [PATTERN]]   (PATTERN picks the cases by their names)
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
"$root/scripts/install-packages" limits
dawson=$(realpath "${1:-$root/build/dawson}")
pattern=${2:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
failures=0

echo 'Pieces White Ka1 Qb1 Rc1 Black Kh8 Qg6 Rf7 Stip h+5' >many-solutions
echo 'InitialGameArray Condition AllMove Stip #2' >all-move
echo 'Board Missoum256 InitialGameArray Stip #2' >large-board
mkfifo unread silent
exec 3<>unread 4<>silent
dd if=/dev/zero of=unread bs=4096 oflag=nonblock 2>/dev/null || true

# Takes a name, the most seconds, a file for the output, and a command. A refusal of the usage
# would be quick too, so that counts as a failure.
within() {
    [[ $1 =~ $pattern ]] || return 0
    local status=0 seconds kilobytes verdict=ok
    rm -f saved
    /usr/bin/time -q -f '%e %M' -o spent timeout -s KILL 20 "${@:4}" <&4 >"$3" 2>err || status=$?
    read -r seconds kilobytes <spent
    if ((status > 3 || kilobytes > 150 * 1024)) || grep -q -e --help err ||
        awk "BEGIN { exit !($seconds > $2) }"; then
        verdict=FAILED
        failures=$((failures + 1))
    fi
    printf '%-6s %5s s %5d MB  status %-3s %s\n' $verdict "$seconds" $((kilobytes / 1024)) $status "$1"
}

limited() { within "$*" 4 /dev/null "$dawson" "$@" --hash 1M --max-time 3; }
blocked() { within "$* (blocked)" 2 unread "$dawson" "$@" --hash 1M --max-time 1; }
signalled() {
    within "${*:3} ($1 > $2)" 2 "$2" timeout --preserve-status -s "$1" -k 10 1 "$dawson" "${@:3}"
}

every_check() {
    limited "$@"
    blocked "$@"
    signalled INT /dev/null "$@"
}

for file in many-solutions all-move large-board; do
    for command in solve check moves 'perft 9' 'diagram --format svg --key' convert \
        'compose repair' 'compose economy' 'compose twins'; do
        # shellcheck disable=SC2086
        every_check $command $file
    done
    for command in 'solve --keys' 'solve --json' 'solve --html' 'solve --checkpoint saved' \
        'solve --shard 1/2' 'check --all' 'check --all --json' 'check --all --themes' \
        'moves --json' 'moves --paths' 'perft 1' diagram 'diagram --format svg' \
        'solve --notation short' 'solve --pgn' column 'check --solutions any' \
        'diagram --format latex' 'compose new --matrix'; do
        # shellcheck disable=SC2086
        limited $command $file
    done
    signalled TERM unread solve $file
done
every_check compose new -s '#2' --board 256x256 --white KQR --black K --exhaustive
every_check compose new -s 'h#9' --board 100x100
every_check place --piece Q --board 100x100 --independent --count
every_check place --piece S --board 100x100 --dominating --all
every_check tour --piece CA --board 255x255 --closed
every_check bench
for command in solve check convert 'merge -' 'compose repair'; do
    # shellcheck disable=SC2086
    signalled TERM /dev/null $command
done
[ $failures = 0 ] && echo "all right"
