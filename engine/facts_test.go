package engine_test

import "testing"

// facts prints several facts on one line.
const facts = `facts() { echo $(for f in "$@"; do sim get $f; done); }`

func newFactReader(t *testing.T) learner {
	l := newLearner(t, 1)
	l.does(facts)
	return l
}

func TestFactsAboutWhatRecordsHold(t *testing.T) {
	l := newFactReader(t)
	const ask = `; facts 'where orders order-1' 'containing orders paid' 'ordered orders created paid'`
	l.gets(`topic 3`+ask, "- 0 0")
	l.gets(`printf 'order-1:paid\norder-1:created\norder-2:created\n' | keyed`+ask, "1 1 0")
	l.gets(`printf 'order-2:paid\norder-2:created\norder-2:paid\n' | keyed`+ask, "1 3 1")
	l.gets(`printf 'created\npaid\n' | send`+ask, "1 4 1")
	l.gets(`grow 6; echo order-1:paid | keyed`+ask, "1,4 5 1")
	l.gets(`facts 'sent-by orders p1' 'sent-by orders p2,p4'`, "3 4")
	l.gets(`kafka-topics.sh $B --delete --topic orders; topic 3; $produce --count 3; sim get sent-by orders p1`, "0")
}

func TestFactsAboutRunningProducers(t *testing.T) {
	l := newFactReader(t)
	const ask = `; sleep 3; facts 'producers orders' 'rate orders'`
	l.gets(`topic 3; $produce --count 100`+ask, "0 0")
	l.gets(`$produce --rate 6 & first=$!`+ask, "1 6")
	l.gets(`facts 'producer-config orders '{acks,enable.idempotence,linger.ms}`, "all true 5")
	l.gets(`$produce --rate 4 -X acks=1 & :`+ask, "2 10")
	l.gets(`facts 'producer-config orders '{acks,enable.idempotence,linger.ms}`, "1,all false,true 5")
	l.sees(`sim get producer-config orders ack`, `a producer of 'orders' has no value for 'ack'`)
	l.gets(`kill -STOP $first`+ask, "1 4")
	l.gets(`pkill -9 -f 'sim produce'`+ask, "0 0")
	l.sees(`sim get producer-config orders acks`, `no producer of 'orders' is running`)
	l.gets(`{ echo a; sleep 9; } | kcat -P -b x:1 -t orders -X partitioner=murmur2 & sleep 3
		facts 'producer-config orders '{acks,partitioner}`, "all murmur2")
}

func TestFactsAboutRunningConsumers(t *testing.T) {
	l := newFactReader(t)
	const ask = `; sleep 10; facts 'members g' 'services g' 'consumer-config g auto.offset.reset'`
	l.gets(`topic 3; $consume & first=$!`+ask, "1 1 earliest")
	l.gets(`console --group g & :`+ask, "2 1 earliest,latest")
	l.gets(`kill -9 $first`+ask, "2 0 latest")
}

func TestFactsAboutWhoProcessed(t *testing.T) {
	l := newFactReader(t)
	const ask = `; facts 'processed g' 'missed g' 'unhandled g orders' 'work g' 'repeated g orders paid'`
	const rewind = `groups --group g --topic orders --reset-offsets --execute >/dev/null`
	l.gets(`topic 1; $produce --entities 3 --count 9; console --group g --from-beginning --max-messages 5 >/dev/null`+ask,
		"5 5 9 - 0")
	l.gets(rewind+` --to-offset 4; $consume --count 2 --work 2s`+ask, "6 4 7 2000 1")
	l.gets(rewind+` --to-offset 8; $consume --count 1 --slow 0=300ms`+ask, "7 6 6 300 1")
	l.gets(rewind+` --to-earliest; $consume --count 9 --work 1s`+ask, "9 0 0 300 3")
	l.gets(rewind+` --to-offset 8; kcat -b x:1 -G g -c 1 orders >/dev/null`+ask, "9 1 1 300 3")
	l.gets(`kafka-topics.sh $B --delete --topic orders; topic 1; $produce --count 2; $consume --count 1`+ask, "10 1 1 0 0")
	l.gets(`$consume --fail order --on-error dead-letter=bin`+ask, "10 2 1 0 0")
}

func TestAShareGroupMissesWhatAToolPrinted(t *testing.T) {
	l := newFactReader(t)
	const ask = `; sleep 10; $produce --count 3; sleep 10; facts 'services g' 'missed g' 'unhandled g orders'`
	l.gets(`topic 1; $consume --share & :`+ask, "1 0 0")
	l.gets(`kill $!; kafka-console-share-consumer.sh $B --topic orders --group g >/dev/null & :`+ask, "0 3 3")
}

// Released scripts rely on the 0, which is also what Kafka's column adds up to.
func TestLagWithoutACommitIsZeroAndSaysSo(t *testing.T) {
	l := newLearner(t, 1)
	l.sees(`topic 1; $produce --count 9; $consume --count 2; sim get lag g`, `^7$`, `!Lag leaves out`)
	l.sees(`groups --group g --topic orders --delete-offsets >/dev/null; sim get lag g; sim get pending g`,
		`^0\n7$`, `note: Lag leaves out each partition in which g has no commit, and 7 records wait there`)
}
