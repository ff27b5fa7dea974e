#!/usr/bin/env bash
# Stands in for the scripts of Kafka's distribution, which its jars lack. It is
# linked into .kafka/bin under each tool's name.
# Whatever address a command names, it reaches the local cluster and no other.
set -euo pipefail
home=${0%/*}/..
tool=${0##*/}
tool=${tool%.sh}
all=localhost:9092,localhost:9093,localhost:9094
local_list='localhost:909[234](,localhost:909[234])*'
controller=localhost:9190
args=()

# The brokers' own addresses stay as they are, so that a client can name one that is down.
brokers() { if [[ $1 =~ ^$local_list$ ]]; then mapped=$1; else mapped=$all; fi; }
refuse() { echo "tool.sh: $1" >&2 && exit 125; }

# A file cannot be mapped without changing what the tool says about it.
check_file() {
  [[ -e $1 && ! -d $1 ]] || return 0
  if [[ ! -f $1 ]] || grep -aE 'bootstrap|broker\.list|\\u|\\.?$' "$1" | grep -qvxE "bootstrap\.servers=$local_list"; then
    refuse "$1 must be a plain file whose only addresses are among bootstrap.servers=$all"
  fi
}

add() {
  local arg=$1 name
  if [[ $arg =~ ^(.*(bootstrap\.servers|broker\.list)[[:space:]]*=) ]]; then
    name=${BASH_REMATCH[1]}
    brokers "${arg#"$name"}"
    arg=$name$mapped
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
      if [[ $flag == *b ]]; then brokers "$value" && value=$mapped; else check_file "$value"; fi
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
  if [[ $tool == kafka-cluster && $flag == -[bCc]?* ]]; then refuse "put a space after ${flag:0:2}"; fi
  # The controller would dial whatever address the new one names.
  if [[ $tool == kafka-metadata-quorum && $1 == a* && add-controller == "$1"* ]]; then refuse "no new controllers"; fi
  if abbreviates "$flag" bootstrap-server; then
    brokers "$value"
    address=$mapped
  elif abbreviates "$flag" bootstrap-controller || [[ $tool == kafka-cluster && $flag == -C ]]; then
    address=$controller
  fi
  for file_flag in command-config producer.config consumer.config admin.config config; do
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
case $tool in
kafka-configs | kafka-dump-log | kafka-log-dirs | kafka-reassign-partitions)
  source "$home/folders.sh"
  in_folders "$home/java" "$class" "${args[@]}"
  ;;
*) exec "$home/java" "$class" "${args[@]}" ;;
esac
