#!/usr/bin/env bash
# Stands in for the scripts of Kafka's distribution, which its jars lack. It is
# linked into .kafka/bin under each tool's name.
# Whatever address a command names, it reaches the local cluster and no other.
set -euo pipefail
home=${0%/*}/..
tool=${0##*/}
tool=${tool%.sh}
broker=localhost:9092
controller=localhost:9190
args=()

# A file cannot be mapped without changing what the tool says about it.
check_file() {
  [[ -e $1 && ! -d $1 ]] || return 0
  if [[ ! -f $1 ]] || grep -aE 'bootstrap|broker\.list|\\u|\\.?$' "$1" | grep -qvxF "bootstrap.servers=$broker"; then
    echo "tool.sh: $1 must be a plain file whose only address is bootstrap.servers=$broker" >&2
    exit 125
  fi
}

add() {
  local arg=$1
  if [[ $arg =~ ^(.*(bootstrap\.servers|broker\.list)[[:space:]]*=) ]]; then
    arg=${BASH_REMATCH[1]}$broker
  elif [[ $arg =~ ^(.*bootstrap\.controllers[[:space:]]*=) ]]; then
    arg=${BASH_REMATCH[1]}$controller
  fi
  args+=("$arg")
}

if [[ $tool == k*cat ]]; then
  while (($#)); do
    # Letters without a value may stand before -b or -F, and the value right after.
    if [[ $1 =~ ^(-[CPLQqvEVhlTZeJOuU]*([bF]))(.*)$ && ($# -gt 1 || -n ${BASH_REMATCH[3]}) ]]; then
      flag=${BASH_REMATCH[1]} value=${BASH_REMATCH[3]}
      [[ -n $value ]] || { shift && value=$1; }
      if [[ $flag == *b ]]; then value=$broker; else check_file "$value"; fi
      args+=("$flag" "$value")
    else
      add "$1"
    fi
    shift
  done
  exec -a kcat env -u KCAT_CONFIG -u KAFKACAT_CONFIG HOME=/nonexistent "$home/kcat" "${args[@]}"
fi

# The tools take one dash for two, and any unambiguous start of a flag's name.
abbreviates() { [[ $1 == -* && -n $name && $2 == "$name"* ]]; }
while (($#)); do
  flag=${1%%=*}
  name=${flag#-} && name=${name#-}
  if [[ $1 == -*=* ]]; then value=${1#*=}; else value=${2-}; fi
  address=
  if abbreviates "$flag" bootstrap-server; then
    address=$broker
  elif abbreviates "$flag" bootstrap-controller; then
    address=$controller
  fi
  for file_flag in command-config producer.config consumer.config; do
    if abbreviates "$flag" $file_flag; then check_file "$value"; fi
  done
  if [[ -z $address ]]; then
    add "$1"
  elif [[ $1 == *=* ]]; then
    args+=("$flag=$address")
  elif (($# > 1)) && [[ $2 != -* || $2 == *:* ]]; then
    args+=("$flag" "$address")
    shift
  else
    args+=("$1")
  fi
  shift
done
while read -r name class; do
  [[ $name != "$tool" ]] || break
done <"$home/tools.txt"
exec "$home/java" "$class" "${args[@]}"
