printf 'k:v\n:\nplain\n' | kcat -b localhost:9092 -P -t t -K: -H a=1 -H b -H c=
c() { kcat -b localhost:9092 -C -t t -e -q "$@"; }
c -Z -K=
c -Z -f '%K %S %h\n'
c -f '\x41\101\0101\q\\n%%\t%s\n'
c -K '%o' -D '\r\n' | tr '\r' R
c -J -f ';%s' -c 2 | sed 's/"ts":[0-9]*,"broker":.,//g'; echo
printf 'a\\rb\rc' | kcat -b localhost:9092 -P -t d -D '\r'
kcat -b localhost:9092 -C -t d -e -q | tr '\r' R
