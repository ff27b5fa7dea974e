#!kafka vary=COMMIT:before,after view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 1
sim produce --topic orders --count 6
#: start

# Billing takes a batch of six, and crashes half-way.
sim consume --topic orders --group billing --work 1s --commit "$COMMIT" &
sleep 7.5; kill -9 $!

# Another member takes over.
sim consume --topic orders --group billing --commit "$COMMIT" &
sleep 50
sim get skipped billing
#> [COMMIT=before]
#> 3
#> [COMMIT=after]
#> 0
