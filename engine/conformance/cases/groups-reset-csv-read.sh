B="--bootstrap-server localhost:9092"
from() { printf "$1" >plan.csv; shift; kafka-consumer-groups.sh $B --reset-offsets --from-file plan.csv --dry-run --group g "$@"; }
kafka-topics.sh $B --create --topic t --partitions 2
seq 5 | kcat -b localhost:9092 -P -t t -p 0
from '"t","0","2"\r\n"t" ,1,0\r\n\r\n'
from 't, 0, 2 \n'
from 't,0,2\nt,1\n'
from 't,0,1\nt,0,3\n'
from 'g,t,0,2\nh,t,0,3\n'
from 't,0,2\n' --group h
from '\xef\xbb\xbft,0,2\n'
