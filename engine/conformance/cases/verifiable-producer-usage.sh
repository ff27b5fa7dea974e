B="--bootstrap-server localhost:9092"
kafka-verifiable-producer.sh $B
kafka-verifiable-producer.sh --topic t
kafka-verifiable-producer.sh $B --topic t --acks all
kafka-verifiable-producer.sh $B --topic t --acks 2
kafka-verifiable-producer.sh $B --topic t --max-messages x
kafka-verifiable-producer.sh $B --topic t --value-prefix x --max-messages 1
kafka-verifiable-producer.sh $B --topic t --nonsense
