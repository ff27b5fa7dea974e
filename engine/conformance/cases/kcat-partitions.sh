kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 6 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kcat -b localhost:9092 -C -t t -e -f '%p %o %k\n' 2>err | sort
sed 's/: exiting//' err | sort
kcat -b localhost:9092 -C -t t -p 2 -e
kcat -b localhost:9092 -Q -t t:0:-1
kcat -b localhost:9092 -Q -t t:1:-2
kcat -b localhost:9092 -Q -t t:2:4102444800000
