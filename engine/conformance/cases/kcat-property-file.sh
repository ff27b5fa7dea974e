printf '# local\n\nbootstrap.servers=localhost:9092\n' > plain.conf
printf '  client.id=shop \r\ngroup.id=a\\:b\r\n' > crlf.conf
echo 'max.poll.records=5' > java.conf
printf 'acks=1\nacks\n' > bare.conf
echo 'acks = 1' > spaced.conf
echo x | kcat -F plain.conf -P -t t
echo y | kcat -b localhost:9092 -F crlf.conf -P -t t
kcat -q -F plain.conf -F none -C -t t -e
kcat -b localhost:9092 -F java.conf -L
kcat -b localhost:9092 -F bare.conf -L
kcat -b localhost:9092 -F spaced.conf -L
kcat -b localhost:9092 -F missing.conf -L
