brief() { sed 's/^\(%[0-9]\)|[0-9.]*|/\1|/; s/ (after [0-9]*ms in state.*//' err | sort -u; }
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1:2:3
sim broker stop 3
#% chosen-placement
kcat -b localhost:9094 -L -m 2 2>err
brief
echo one | kcat -b localhost:9094 -P -t t 2>err
brief
kcat -b localhost:9094 -C -t t -e -m 2 2>err
brief
echo one | kcat -b localhost:9094,localhost:9092 -P -t t 2>/dev/null
kcat -b localhost:9092 -C -t t -e
