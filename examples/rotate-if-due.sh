#!/bin/sh
# Rotates once a month, on the library's due date. Run it daily, so that a day's outage costs only a day:
#   17 3 * * *  /PATH/rotate-if-due.sh https://library.example ~/librarian ~/librarian.passphrase
# It prints only when it rotates or fails, so cron mails nothing on other days.
# Whoever can read the profile and the passphrase's file is a librarian: keep both for their owner alone.
set -eu

RAINFOREST_PASSPHRASE=$(cat "$3")
export RAINFOREST_PASSPHRASE
result=$(rainforest rotate --if-due --json --url "$1" --profile "$2")
case $result in
*'"rotated":false'*) ;;
*) echo "$result" ;;
esac
