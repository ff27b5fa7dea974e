#!/usr/bin/env bash
# Runs the reference Kafka: three brokers on loopback, until Ctrl-C or SIGTERM.
# Usage: cluster.sh DIR [broker.setting=value]...
# DIR receives the jars, the logs and, in DIR/bin, the tools. Needs Java 17 and Maven.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:?usage: cluster.sh DIR [broker.setting=value]...}"
home=$(cd "$1" && pwd)
shift

install() {
  if [[ ! $home/libs -nt $here/pom.xml ]]; then
    rm -rf "$home/libs" "$home/libs.new" "$home/tools.jsa"
    mvn -q -B -f "$here/pom.xml" dependency:copy-dependencies -DoutputDirectory="$home/libs.new" >&2
    mv "$home/libs.new" "$home/libs"
  fi
  cp "$here"/{tool.sh,tools.txt,log4j2.properties,Resident.java} "$home"
  echo 127.0.0.1 localhost "$HOSTNAME" >"$home/hosts"
  cat >"$home/java" <<EOF
#!/usr/bin/env bash
exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xmx512m -Xlog:disable \\
  \${CLASS_ARCHIVE:--XX:SharedArchiveFile="$home/tools.jsa"} -Duser.timezone=UTC -Dfile.encoding=UTF-8 \\
  -Djdk.net.hosts.file="$home/hosts" -Dlog4j2.configurationFile="$home/log4j2.properties" -cp "$home/libs/*:$home/classes" "\$@"
EOF
  chmod +x "$home/java" "$home/tool.sh"
  rm -rf "${home:?}/bin"
  mkdir "$home/bin"
  while read -r tool _; do
    ln -s ../tool.sh "$home/bin/$tool"
    ln -s ../tool.sh "$home/bin/$tool.sh"
  done <"$here/tools.txt"
  if [[ ! $home/classes/Sim.class -nt $here/Sim.java ]]; then
    javac -proc:none -cp "$home/libs/*" -d "$home/classes" "$here/Sim.java"
  fi
  printf '#!/usr/bin/env bash\nexec %q Sim "$@"\n' "$home/java" >"$home/bin/sim"
  chmod +x "$home/bin/sim"
  if kcat=$(command -v kcat); then
    ln -sf "$kcat" "$home/kcat"
    ln -s ../tool.sh "$home/bin/kcat"
    ln -s ../tool.sh "$home/bin/kafkacat"
  fi
}

# Broker 1 is also the controller. All else is Kafka's default.
configure() {
  local id=$1 roles=broker listeners=PLAINTEXT://127.0.0.1:$((9091 + $1))
  shift
  if ((id == 1)); then
    roles+=,controller
    listeners+=,CONTROLLER://127.0.0.1:9190
  fi
  printf '%s\n' "node.id=$id" "process.roles=$roles" "listeners=$listeners" \
    "advertised.listeners=PLAINTEXT://localhost:$((9091 + id))" \
    controller.listener.names=CONTROLLER controller.quorum.voters=1@127.0.0.1:9190 \
    "log.dirs=$home/data/$id" "$@"
}

for port in 9092 9093 9094 9190; do
  if (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then
    echo "cluster.sh: port $port is taken; stop what listens there first" >&2
    exit 1
  fi
done

install
rm -rf "$home/data"
mkdir "$home/data"
echo "$*" >"$home/data/timers"
brokers=()
trap 'kill -9 "${brokers[@]}" 2>/dev/null; wait 2>/dev/null' EXIT
trap 'exit 0' INT TERM
for id in 1 2 3; do
  config=$home/data/$id.properties
  configure "$id" "$@" >"$config"
  "$home/java" kafka.tools.StorageTool format -t a2Fma2EtcGxheWdyb3VuZA -c "$config" >/dev/null
  "$home/java" kafka.Kafka "$config" >"$home/data/$id.log" 2>&1 &
  brokers+=($!)
done

# A topic with three replicas can be made only once all three brokers are up.
topics=("$home/bin/kafka-topics" --bootstrap-server localhost:9092 --topic probe)
until "${topics[@]}" --create --replication-factor 3 >/dev/null 2>&1; do
  for broker in "${brokers[@]}"; do
    kill -0 "$broker" || { echo "cluster.sh: a broker ended; see $home/data/*.log" >&2; exit 1; }
  done
done
if [[ ! -f $home/tools.jsa ]]; then
  # A class-data archive halves each tool's start.
  CLASS_ARCHIVE=-XX:ArchiveClassesAtExit=$home/tools.jsa \
    "$home/java" "$home/Resident.java" "$home/tools.txt" <"$here/warm-up.txt" >/dev/null
fi
"${topics[@]}" --delete --if-exists
echo "Kafka is ready on localhost:9092. For its tools: export PATH=\"$home/bin:\$PATH\""
wait -n
