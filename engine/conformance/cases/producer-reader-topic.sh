B="--bootstrap-server localhost:9092"
for t in t u v; do kafka-topics.sh $B --create --topic $t; done
echo property | kafka-console-producer.sh $B --topic t --reader-property topic=u
echo topic=v >reader.properties
echo file | kafka-console-producer.sh $B --topic t --reader-config reader.properties
echo both | kafka-console-producer.sh $B --topic t --reader-config reader.properties --reader-property topic=u
for t in t u v; do kcat -b localhost:9092 -C -t $t -e -q -f '%t %s\n'; done
