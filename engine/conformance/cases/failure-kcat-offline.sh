B="--bootstrap-server localhost:9092"
brief() { sed 's/^\(%[0-9]\)|[0-9.]*|/\1|/; s/ (after [0-9]*ms in state.*//' err | grep -v '^%[0-9]' | sort -u; }
kafka-topics.sh $B --create --topic t --replica-assignment 1,3
sim broker stop 3
#% chosen-placement
kcat -b localhost:9092 -L -t t 2>/dev/null | grep 'partition [0-9]'
kcat -b localhost:9092 -Q -t t:1:-1 -m 2 2>err
brief
seq 5 | kcat -b localhost:9092 -P -t t -p 0 2>/dev/null
kcat -b localhost:9092 -Q -t t:0:-1 2>/dev/null
echo a | kcat -b localhost:9092 -P -t t -X enable.idempotence=true -X acks=1
echo a | kcat -b localhost:9092 -P -t t -X enable.idempotence=true -X retries=0
kcat -b localhost:9092 -L -J -t missing 2>/dev/null | sed 's/"originating_broker":{[^}]*}/FROM/; s/"controllerid":[12]/CONTROLLER/'; echo
