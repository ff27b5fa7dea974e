kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'one\ntwo\n' >a; printf three >b
kcat -b localhost:9092 -P -t t a b
kcat -b localhost:9092 -P -t t -l a
kcat -b localhost:9092 -P -t t -l a b
kcat -b localhost:9092 -P -t t missing
kcat -b localhost:9092 -C -t t -e -f '%o %S %s|\n'
