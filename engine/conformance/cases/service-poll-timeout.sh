kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo slow | kcat -b localhost:9092 -P -t t
# The work outlasts max.poll.interval.ms, so the commit fails and the one record comes twice.
for when in after auto; do sim consume --topic t --group $when --commit $when --count 2 --work 7s -X max.poll.interval.ms=4000 -X auto.commit.interval.ms=600000 2>$when & done; wait
# Of Kafka's long messages, only the first sentence is compared.
sentences() { sed -e 's/\. [A-Z].* (org/. (org/' -e '/^org/s/\. [A-Z].*/./' "$1"; }
sentences after
sentences auto
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups
