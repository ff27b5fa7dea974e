# Runs a command for which /var/lib/kafka is the folder of the brokers' data, in its arguments and in its output.
in_folders() {
  local shown=/var/lib/kafka real
  real=$(cd "$home" && pwd)/data/kafka
  local show=(sed "s|$(sed 's/[][\.*^$|]/\\&/g' <<<"$real")|$shown|g")
  { ("${@//$shown/"$real"}") 2>&1 >&3 3>&- | "${show[@]}" >&2; } 3>&1 | "${show[@]}"
}
