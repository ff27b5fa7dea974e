kafka-topics.sh --bootstrap-server localhost:9092 --create --topic b --partitions 11
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a --partitions 1
seq 3 | kcat -b localhost:9092 -P -t b -p 2
kcat -b localhost:9092 -Q -t b:10:-1 -t b:2:-1 -t a:0:-2 -t b:0:-1
kcat -b localhost:9092 -Q -J -t b:2:0 -t a:0:0 -t b:1:-1 -t b:20:-1; echo
kcat -b localhost:9092 -Q -t b:2:9999999999999
kcat -b localhost:9092 -Q -t b:2:-1 -t b:2:-2
kcat -b localhost:9092 -Q -t b:0x2:-1:more -t b:010:-1st
kcat -b localhost:9092 -Q -t b:2:-1 -t b:11:-1
kcat -b localhost:9092 -Q -t b:11:-1
kcat -b localhost:9092 -Q -t b:-1:-1
kcat -b localhost:9092 -Q -t nothing:0:-1
kcat -b localhost:9092 -Q -t nothing:0:-1 -t a:0:-1
kcat -b localhost:9092 -Q -t b:2:-3
kcat -b localhost:9092 -Q -t b:2:-9
kcat -b localhost:9092 -Q -t b:2
kcat -b localhost:9092 -Q -t b:x:1
kcat -b localhost:9092 -Q -t b:2:end
kcat -b localhost:9092 -Q
