for t in logs-eu logs-1 logs.d xlogs; do echo $t | kcat -b localhost:9092 -P -t $t; done
g() { group=$1; shift; kcat -b localhost:9092 -G $group -o beginning -e -q "$@" | sort; }
g a '^logs'
g b '^logs-[[:digit:]]+$' xlogs
g c '^logs.\d'
g d '^x|eu$'
g e '^\w+\.d' '^logs.d'
kcat -b localhost:9092 -G f -e '^nothing'
kcat -b localhost:9092 -G f -e logs
kcat -b localhost:9092 -G f -e -q 'logs.*'
kcat -b localhost:9092 -G f -e -q 'bad name'
kcat -b localhost:9092 -G h -e -q xlogs missing
kcat -b localhost:9092 -G i -e -q '^logs' logs-.u
kcat -b localhost:9092 -G f '^logs('
kcat -b localhost:9092 -G f '^(?i)LOGS'
kcat -b localhost:9092 -G f xlogs xlogs
kcat -b localhost:9092 -G f ''
kcat -b localhost:9092 -G f -t xlogs
kcat -b localhost:9092 -G '' xlogs
kafka-topics.sh --bootstrap-server localhost:9092 --list
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group f
