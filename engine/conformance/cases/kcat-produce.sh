kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
printf 'a\n\nb\nno newline' | kcat -b localhost:9092 -P -t t -p 1
printf 'c;d;' | kcat -b localhost:9092 -P -t t -p 1 -D ';' -k fixed
printf 'k:\n:v\nno key\nk:a:b\n' | kcat -b localhost:9092 -P -t t -p 1 -K:
printf 'k:\n:v\n' | kcat -b localhost:9092 -P -t t -p 1 -K: -Z
seq 5 | kcat -b localhost:9092 -P -t t -p 1 -c 2 -T -z gzip
printf 'k\tv\n' | kcat -b localhost:9092 -P -t t -p 1 -K '\t' -H a=1 -H b= -H c
kcat -b localhost:9092 -C -t t -p 1 -e -f '%o %K [%k] %S [%s] %h\n'
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 1 --offset earliest --max-messages 14 --formatter-property print.headers=true --formatter-property print.key=true
