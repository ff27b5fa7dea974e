#!/usr/bin/env bash
# Stands in for the scripts of Kafka's distribution, which its jars lack. It is
# linked into .kafka/bin under each tool's name.
set -euo pipefail
home=$(cd "$(dirname "$0")/.." && pwd)
tool=$(basename "$0" .sh)

# Whatever address a command names, it reaches the local cluster and no other.
address=localhost:9092
args=()
previous=
for arg in "$@"; do
  case $previous in
    --bootstrap-server | -bootstrap-server) [[ $arg == -* ]] || arg=$address ;;
    -b) [[ $tool != k*cat ]] || arg=$address ;;
  esac
  case $arg in
    --bootstrap-server=* | -bootstrap-server=* | bootstrap.servers=*) arg=${arg%%=*}=$address ;;
  esac
  args+=("$arg")
  previous=$arg
done

if [[ $tool == k*cat ]]; then
  exec "$home/kcat" "${args[@]}"
fi
class=$(awk -v tool="$tool" '$1 == tool { print $2 }' "$home/tools.txt")
exec "$home/java" "$class" "${args[@]}"
