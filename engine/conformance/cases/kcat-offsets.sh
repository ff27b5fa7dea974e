kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 0 9 | kcat -b localhost:9092 -P -t t
echo '{"version":1,"partitions":[{"topic":"t","partition":0,"offset":7}]}' > cut.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file cut.json > /dev/null
c() { kcat -b localhost:9092 -C -t t -e "$@"; }
c -o -2
c -o -3
c -o -5
c -o -50
c -o -5 -q
c -o -5 -X auto.offset.reset=earliest
c -o 11
c -o 11 -X auto.offset.reset=earliest
c -o 10
c -o 8th
c -o earliest
c -o +9 -o -0
c -o end -o beginning
c -o s@1 -o end
c -o s@0 -o 9
c -o s@9999999999999
c -o e@1
c -o e@0 -c 1x
c -o e@9999999999999 -c -1
c -p -2
c -p zero -c 0
kcat -b localhost:9092 -G g -o s@1 t
kcat -b localhost:9092 -G g -o -5 -e t
kcat -b localhost:9092 -G g -o -1 -e t
