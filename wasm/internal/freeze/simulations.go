package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"kafka-playground/engine"
)

const server = " --bootstrap-server localhost:9092 "

type simulation struct {
	*engine.Playground
	random         *rand.Rand
	topics, groups []string
	protocols      map[string]string
	typing         []string
	started, sent  int
}

func simulations(f *family) {
	const strategy = "partition.assignment.strategy=org.apache.kafka.clients.consumer."
	for seed := uint64(1); seed <= 300; seed++ {
		s := &simulation{Playground: engine.New(seed), random: rand.New(rand.NewPCG(seed, 0)), protocols: map[string]string{}}
		s.topics = []string{"orders", "orders-eu", "payments"}[:1+s.random.IntN(3)]
		s.groups = []string{"billing", "shipping", "search"}[:1+s.random.IntN(3)]
		for _, group := range s.groups {
			s.protocols[group] = s.oneOf("", strategy+"RangeAssignor", strategy+"RoundRobinAssignor", strategy+"StickyAssignor",
				strategy+"CooperativeStickyAssignor", "group.protocol=consumer", "group.protocol=consumer",
				"group.protocol=consumer group.remote.assignor=range", "group.protocol=consumer group.remote.assignor=uniform")
		}
		for _, topic := range s.topics {
			if s.random.IntN(10) > 0 {
				s.Run("admin", s.create(topic))
			}
		}
		for range 12 + s.random.IntN(24) {
			pick(s.random, s.startTyping, s.typeRecords, s.typeRecords, s.produce, s.produce, s.produce, s.join, s.join, s.join, s.join,
				s.copyRecords, s.signal, s.signal, s.signal, s.changeTopic, s.changeTopic, s.changeGroup, s.press)()
			pause := pick(s.random, 0, 5*time.Millisecond, time.Second, time.Second, 3*time.Second, 4*time.Second, 8*time.Second, 25*time.Second)
			wait(s.Playground, pause+pick(s.random, 0, 0, time.Duration(s.random.IntN(1000))*time.Millisecond))
			if s.random.IntN(45) == 0 {
				wait(s.Playground, 5*time.Minute)
			}
		}
		if seed%20 == 0 {
			s.outlastRetention()
		}
		f.addPlayground(fmt.Sprintf("%03d", seed), s.Playground)
	}
}

// outlastRetention lets the default week of records and of commits run out.
func (s *simulation) outlastRetention() {
	for _, t := range s.Terminals() {
		s.Input(engine.Input{Terminal: t.Name, Kind: engine.Hangup})
	}
	wait(s.Playground, pick(s.random, 167*time.Hour, 169*time.Hour, 200*time.Hour))
	s.typing = nil
	s.produce()
	s.join()
	wait(s.Playground, 10*time.Second)
}

func (s *simulation) oneOf(choices ...string) string { return pick(s.random, choices...) }
func (s *simulation) topic() string                  { return s.oneOf(s.topics...) }

// sometimes returns one of the choices one time in n, and else nothing.
func (s *simulation) sometimes(n int, choices ...string) string {
	if s.random.IntN(n) > 0 {
		return ""
	}
	return " " + s.oneOf(choices...) + " "
}

// each puts a flag before each of the settings.
func each(flag, settings string) (text string) {
	for _, setting := range strings.Fields(settings) {
		text += " " + flag + " " + setting
	}
	return text + " "
}

func (s *simulation) typeIn(terminal, line string) {
	s.Input(engine.Input{Terminal: terminal, Text: strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' }), " ")})
}

func (s *simulation) start(line string) string {
	s.started++
	terminal := fmt.Sprint("t", s.started)
	s.typeIn(terminal, line)
	return terminal
}

func (s *simulation) topicSettings() string {
	return s.oneOf("retention.ms=30000 segment.ms=10000", "retention.bytes=400 segment.ms=8000", "retention.ms=1000",
		"cleanup.policy=compact segment.ms=5000 min.cleanable.dirty.ratio=0.01 delete.retention.ms=10000",
		"cleanup.policy=compact segment.ms=9000 min.compaction.lag.ms=15000", "cleanup.policy=compact max.compaction.lag.ms=20000",
		"message.timestamp.type=LogAppendTime", "message.timestamp.type=LogAppendTime", "max.message.bytes=300",
		"min.insync.replicas=2", "min.insync.replicas=3", "internal.segment.bytes=1024 retention.bytes=2048")
}

func (s *simulation) create(topic string) string {
	layout := fmt.Sprint("--partitions ", 1+s.random.IntN(6), s.oneOf("", " --replication-factor 2", " --replication-factor 3", " --replication-factor 3"))
	if s.random.IntN(10) == 0 {
		layout = "--replica-assignment " + s.oneOf("1:2,2:3,3:1", "2,2,2", "3:2:1,3:1:2")
	}
	return "kafka-topics.sh" + server + "--create --topic " + topic + " " + layout + each("--config", s.oneOf("", s.topicSettings(), s.topicSettings()))
}

func (s *simulation) producerSettings() string {
	return s.sometimes(2, "linger.ms=0", "linger.ms=50", "linger.ms=2500", "linger.ms=20000") +
		s.sometimes(2, "batch.size=0", "batch.size=1", "batch.size=100", "batch.size=300") +
		s.sometimes(4, "acks=0", "acks=0", "acks=1", "acks=1 retries=0", "enable.idempotence=false") +
		s.sometimes(4, "metadata.max.age.ms=7000", "metadata.max.idle.ms=5000", "max.block.ms=2000", "max.request.size=150",
			"delivery.timeout.ms=25000 request.timeout.ms=1000", "buffer.memory=200") +
		s.sometimes(5, "partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner", "partitioner.ignore.keys=true",
			"partitioner.class=playground.XxHashPartitioner", "partitioner.adaptive.partitioning.enable=false")
}

func (s *simulation) kcatProducer() string {
	return "kcat -P -b localhost:9092 -t " + s.topic() + ` -K '\t' -Z ` + s.sometimes(4, "-p 0", "-p 1", "-H from=kcat") + each("-X",
		s.sometimes(3, "partitioner=murmur2_random", "partitioner=random", "partitioner=consistent", "partitioner=fnv1a")+
			s.sometimes(3, "linger.ms=0", "linger.ms=1500", "batch.size=100", "acks=0", "topic.metadata.refresh.interval.ms=5000"))
}

func (s *simulation) consoleProducer() string {
	return "kafka-console-producer.sh" + server + "--topic " + s.topic() + s.sometimes(3, "--sync", "--timeout 0", "--timeout 300", "--batch-size 90") +
		each("--reader-property", "parse.key=true ignore.error=true null.marker=NULL") + each("--command-property", s.producerSettings())
}

func (s *simulation) startTyping() {
	s.typing = append(s.typing, s.start(s.oneOf(s.consoleProducer(), s.consoleProducer(), s.kcatProducer())))
}

func (s *simulation) typeRecords() {
	if len(s.typing) == 0 {
		s.startTyping()
	}
	terminal, keyless := s.oneOf(s.typing...), s.random.IntN(3) == 0
	for range 1 + s.random.IntN(6) {
		s.sent++
		line := fmt.Sprint("v", s.sent)
		if !keyless {
			line = fmt.Sprint("key-", s.random.IntN(6), "\t", s.oneOf(line, line, line, line, "NULL", ""))
		}
		s.typeIn(terminal, line)
	}
}

func (s *simulation) produce() {
	s.start(s.oneOf(
		s.orders(), s.orders(), s.orders(),
		"seq "+s.oneOf("7", "40")+" | "+s.oneOf(s.consoleProducer(), s.kcatProducer()),
		`for i in {1..15}; do printf 'k%d\t%d\n' $((RANDOM % 5)) $i; sleep 0.7; done | `+s.oneOf(s.consoleProducer(), s.kcatProducer()),
		"kafka-producer-perf-test.sh"+server+"--topic "+s.topic()+" --num-records "+s.oneOf("20", "60")+" --throughput "+s.oneOf("-1", "3", "50")+
			s.oneOf(" --record-size 20", " --record-size 700", " --record-size 4000", " --payload-monotonic")+
			s.sometimes(2, "--key-distribution range --record-key-range 5", "--key-distribution random --record-key-range 9")+
			" --command-property client.id=perf "+s.producerSettings(),
	))
}

func (s *simulation) orders() string {
	return "sim produce --topic " + s.topic() + s.oneOf(" --count 12", " --count 45", " --count 30 --rate 2", " --count 40 --rate 20", " --rate 0.2") +
		s.sometimes(2, "--key none", "--key none", "--key type", "--entities 3") + s.sometimes(5, "--size 200", "--size 3000") +
		each("-X", s.producerSettings())
}

func (s *simulation) consumerSettings(group string) string {
	settings := s.protocols[group]
	if s.random.IntN(15) == 0 {
		settings = s.protocols[s.oneOf(s.groups...)]
	}
	if !strings.Contains(settings, "group.protocol") {
		settings += s.sometimes(3, "session.timeout.ms=10000", "session.timeout.ms=6000 heartbeat.interval.ms=2000")
	}
	return settings + s.sometimes(2, "max.poll.records=1", "max.poll.records=3") + s.sometimes(5, "max.poll.interval.ms=8000") +
		s.sometimes(4, "group.instance.id=i0", "group.instance.id=i1") +
		s.sometimes(3, "auto.offset.reset=latest", "auto.offset.reset=none", "auto.offset.reset=by_duration:PT20S", "auto.commit.interval.ms=1000",
			"metadata.max.age.ms=6000", "metadata.max.age.ms=6000", "max.partition.fetch.bytes=200", "allow.auto.create.topics=false", "client.id=app")
}

func (s *simulation) join() {
	group := s.oneOf(s.groups...)
	switch n := s.random.IntN(10); {
	case n < 5:
		s.start("sim consume --group " + group + " --topic " + s.oneOf(s.topic(), s.topic(), strings.Join(s.topics, ",")) +
			s.sometimes(2, "--work 300ms", "--work 3s", "--slow 0=2s") + s.sometimes(2, "--commit before", "--commit after") +
			s.sometimes(6, "--count 7") + each("-X", s.consumerSettings(group)) + s.sometimes(5, "&"))
	case n < 9:
		s.start("kafka-console-consumer.sh" + server + "--group " + group + s.oneOf(" --topic "+s.topic(), " --include 'orders.*'") +
			s.oneOf("", " --from-beginning", " --from-beginning") + s.sometimes(3, "--max-messages 5", "--max-messages 17", "--timeout-ms 9000") +
			each("--command-property", s.consumerSettings(group)+s.sometimes(8, "enable.auto.commit=false")))
	default:
		s.start("kcat -b localhost:9092 -G " + group + s.sometimes(2, "-c 6", "-e", "-o beginning") + each("-X", s.oneOf("", "auto.offset.reset=earliest")+
			s.sometimes(3, "partition.assignment.strategy=cooperative-sticky", "partition.assignment.strategy=roundrobin", "group.instance.id=k")) +
			s.oneOf(s.topic(), strings.Join(s.topics, " ")))
	}
}

// copyRecords keeps what a consumer outside any group has read, and in which order.
func (s *simulation) copyRecords() {
	console := "kafka-console-consumer.sh" + server + each("--formatter-property", "print.partition=true print.offset=true print.value=false")
	s.start(s.oneOf(
		console+"--topic "+s.topic()+" --from-beginning --max-messages 20",
		console+"--include 'orders.*' --from-beginning --timeout-ms 6000",
		console+"--topic "+s.topic()+" --partition "+s.oneOf("0", "1")+" --offset "+s.oneOf("earliest", "latest", "3")+" --max-messages 15",
		"kcat -C -b localhost:9092 -t "+s.topic()+` -f '%p %o %T\n' `+s.oneOf("-e", "-c 25", "-o -2 -e", "-p 0 -o end -c 9"),
		"kafka-get-offsets.sh"+server+"--topic "+s.topic()+s.sometimes(2, "--time earliest", "--time max-timestamp", "--time 1767225620000"),
	) + " | kcat -P -b localhost:9092 -t copies")
}

func (s *simulation) signal() {
	var pids []int
	for _, g := range s.Groups() {
		for _, m := range g.Members {
			if m.PID != 0 {
				pids = append(pids, m.PID, m.PID)
			}
			if m.Frozen && s.random.IntN(2) == 0 {
				s.typeIn("admin", fmt.Sprint("kill -CONT ", m.PID))
				return
			}
		}
	}
	for _, p := range s.Producers() {
		if p.PID != 0 {
			pids = append(pids, p.PID)
		}
	}
	if len(pids) > 0 {
		s.typeIn("admin", fmt.Sprint("kill ", s.oneOf("-TERM", "-INT", "-9", "-9", "-STOP", "-STOP"), " ", pick(s.random, pids...)))
	}
}

func (s *simulation) press() {
	if open := s.Terminals(); len(open) > 0 {
		kind := pick(s.random, engine.Interrupt, engine.Interrupt, engine.EndOfFile, engine.Hangup)
		s.Input(engine.Input{Terminal: pick(s.random, open...).Name, Kind: kind})
	}
}

func (s *simulation) changeTopic() {
	topic := s.topic()
	topics, configs := "kafka-topics.sh"+server+"--topic "+topic, "kafka-configs.sh"+server+"--alter --topic "+topic
	grow := fmt.Sprint(topics, " --alter --partitions ", 3+s.random.IntN(7))
	s.start(s.oneOf(grow, grow, grow, topics+" --delete", topics+" --delete; "+s.oneOf("", "sleep 4; ")+s.create(topic), s.create(topic),
		configs+" --add-config "+strings.ReplaceAll(s.topicSettings(), " ", ","), configs+" --delete-config retention.ms",
		`echo '{"version":1,"partitions":[{"topic":"`+topic+`","partition":0,"offset":`+s.oneOf("-1", "2")+`}]}' > d.json; `+
			"kafka-delete-records.sh"+server+"--offset-json-file d.json"))
}

func (s *simulation) changeGroup() {
	group := s.oneOf(s.groups...)
	groups := "kafka-consumer-groups.sh" + server + "--group " + group
	reset := groups + " --reset-offsets --execute " + s.oneOf("--all-topics", "--topic "+s.topic(), "--topic "+s.topic()+":0") + " " +
		s.oneOf("--to-earliest", "--to-latest", "--shift-by -3", "--to-offset 2", "--by-duration PT30S", "--to-datetime 2026-01-01T00:00:20.000")
	s.start(s.oneOf("", "pkill -f 'group "+group+"'; sleep 4; ") +
		s.oneOf(reset, reset, reset, groups+" --delete", groups+" --delete-offsets --topic "+s.topic(), groups+" --describe"))
}
