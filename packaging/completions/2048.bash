# shellcheck shell=bash

_2048() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words='' files=''
  case $previous in
  --theme) words='classic dark colour-blind high-contrast monochrome' ;;
  --lang) words='en zh' ;;
  --level) words='instant fast deep' ;;
  --format) words='record verse' ;;
  --size) words='3 4 5 6 8' ;;
  --four-chance) words='10 50' ;;
  --data-dir) files=-d ;;
  --password-file | import) files=-f ;;
  --goal | --seed | --board | --limit | --games | --stop-at | --threads | --player | hint) ;;
  replay | check | export | review) words=last files=-f ;;
  *) words='replay check games scores export import hint review bench' ;;
  esac
  if [[ $current == -* ]]; then
    files=''
    words=' --new --continue --size --four-chance --goal --seed --board --daily --plain --json --assisted
      --limit --format --games --stop-at --threads --level --player --password-file --data-dir --theme
      --lang --ascii --no-animation --help --version'
  fi
  mapfile -t COMPREPLY < <(compgen ${files:+"$files"} -W "$words" -- "$current")
}

complete -o filenames -F _2048 2048
