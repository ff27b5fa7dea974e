kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 5 | sed 's/.*/k&:v&/' | kcat -b localhost:9092 -P -t t -K:
kcat -b localhost:9092 -C -t t -e
kcat -b localhost:9092 -C -t t -c 2 -K ' = '
kcat -b localhost:9092 -C -t t -o 3 -e -O -K:
kcat -b localhost:9092 -C -t t -o -2 -e -D ';'
kcat -b localhost:9092 -C -t t -o -99 -c 1
kcat -b localhost:9092 -C -t t -o end -e
kcat -b localhost:9092 -C -t t -o beginning -c 1 -u -f 'Topic %t [%p] at %o\t%%\x41\n'
kcat -b localhost:9092 -C -t t -o 99 -e
kcat -Ceq -blocalhost:9092 -tt -c1
kcat -b localhost:9092 -t t -c 1 </dev/null
