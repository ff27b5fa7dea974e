echo eu | kcat -b localhost:9092 -P -t c02-logs-eu
echo us | kcat -b localhost:9092 -P -t c02-logs-us
echo other | kcat -b localhost:9092 -P -t c02-metrics
timeout 20 kcat -b localhost:9092 -G c02-g -X auto.offset.reset=earliest -q -c 2 -f '%t %s\n' '^c02-logs' | sort
