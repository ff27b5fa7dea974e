package kcat

import (
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/note"
)

// settings is librdkafka's configuration. A topic's property has "topic." before its name.
type settings struct {
	config.Values
	// given is the properties that the user has set. Several of librdkafka's checks pass over defaults.
	given map[string]bool
}

func defaultSettings() settings {
	s := settings{config.Values{}, map[string]bool{}}
	for p := range properties {
		if p.fallback != "" {
			s.Values[p.key()] = p.fallback
		}
	}
	return s
}

// set looks among the topic's properties first, as kcat does. So enable.auto.commit and auto.commit.interval.ms
// name the old ones of a topic, and those of the group cannot be reached.
func (s settings) set(name, value string) error {
	if strings.HasPrefix(name, "schema.registry.") {
		return plainError("This build of kcat lacks Avro/Schema-Registry support")
	}
	bare := strings.TrimPrefix(name, "topic.")
	p, found := findProperty(strings.TrimPrefix(bare, "topic."), true)
	if !found {
		p, found = findProperty(name, false)
	}
	if !found {
		return errNoProperty(bare)
	}
	return s.setProperty(p, value)
}

func errNoProperty(name string) error {
	return plainError(`No such configuration property: "` + name + `"`)
}

func isJavaSetting(name string) bool {
	_, producers := config.Producer().Find(name)
	_, consumers := config.Consumer().Find(name)
	return producers || consumers
}

func (s settings) setProperty(p property, value string) error {
	value, err := p.parse(value)
	s.Values[p.key()], s.given[p.key()] = value, true
	return err
}

// readFile reads the lines of -F.
func (k *invocation) readFile(path string) error {
	text, err := k.ReadText(path)
	if err != nil {
		return plainError("Failed to open " + path + noFile)
	}
	k.remark("Reading configuration from file " + path)
	for i, line := range strings.Split(text, "\n") {
		line = strings.ReplaceAll(strings.ReplaceAll(strings.Trim(line, spaces), `\:`, ":"), `\=`, "=")
		name, value, found := strings.Cut(line, "=")
		switch {
		case line == "" || line[0] == '#':
		case !found || name == "":
			err = plainError("expected property=value")
		case name == "ssl.endpoint.identification.algorithm": // kcat expects a file that was written for Java
		case name == "sasl.jaas.config" && strings.Contains(value, "PlainLoginModule required username="):
			k.given["sasl.password"] = true
		default:
			err = k.set(name, value)
		}
		if err != nil {
			return plainError(fmt.Sprintf("%s:%d: %v\n", path, i+1, err))
		}
	}
	return nil
}

// isIdempotent is also true of a transactional producer.
func (s settings) isIdempotent() bool {
	return s.Bool("enable.idempotence") || s.Values["transactional.id"] != ""
}

// createsTopics is by default true of a producer only.
func (k *invocation) createsTopics() bool {
	return k.Bool("allow.auto.create.topics") || !k.given["allow.auto.create.topics"] && !k.isConsumer()
}

// conflict returns librdkafka's words for the first settings that contradict each other, or "".
func (k *invocation) conflict() string {
	conflict := k.producerConflict()
	if k.isConsumer() {
		conflict = k.consumerConflict()
	}
	switch {
	case k.Values["ssl.keystore.location"] != "" && k.Values["ssl.keystore.password"] == "":
		return "`ssl.keystore.password` is mandatory when `ssl.keystore.location` is set"
	case conflict != "":
		return conflict
	case k.Int("reconnect.backoff.max.ms") < k.Int("reconnect.backoff.ms"):
		return "`reconnect.backoff.max.ms` must be >= `reconnect.max.ms`"
	}
	_, conflict = k.assignors()
	return conflict
}

func (s settings) consumerConflict() string {
	fetch, message := s.Int("fetch.max.bytes"), s.Int("message.max.bytes")
	if !s.given["fetch.max.bytes"] {
		fetch = max(min(fetch, s.Int("queued.max.messages.kbytes")<<10), message)
	}
	switch {
	case fetch < message:
		return "`fetch.max.bytes` must be >= `message.max.bytes`"
	case s.given["receive.message.max.bytes"] && s.Int("receive.message.max.bytes") < fetch+512:
		return "`receive.message.max.bytes` must be >= `fetch.max.bytes` + 512"
	case s.Int("max.poll.interval.ms") < s.Int("session.timeout.ms"):
		return "`max.poll.interval.ms`must be >= `session.timeout.ms`"
	}
	return ""
}

const whenIdempotent = " when `enable.idempotence` is true"

func (s settings) producerConflict() string {
	const inFlight = "max.in.flight.requests.per.connection"
	isTransactional := s.Values["transactional.id"] != ""
	switch {
	case isTransactional && s.given["enable.idempotence"] && !s.Bool("enable.idempotence"):
		return "`transactional.id` requires `enable.idempotence=true`"
	case isTransactional && s.given["socket.timeout.ms"] &&
		s.Int("socket.timeout.ms") > s.Int("transaction.timeout.ms")+100:
		return "`socket.timeout.ms` must be set <= `transaction.timeout.ms` + 100"
	case !s.isIdempotent() && s.Bool("enable.gapless.guarantee"):
		return "`enable.gapless.guarantee` requires `enable.idempotence` to be enabled"
	case !s.isIdempotent():
	case s.given[inFlight] && s.Int(inFlight) > 5:
		return "`max.in.flight` must be set <= 5" + whenIdempotent
	case s.Int("message.send.max.retries") < 1:
		return "`retries` must be set >= 1" + whenIdempotent
	case s.Int("queue.buffering.backpressure.threshold") > 1:
		return "`queue.buffering.backpressure.threshold` must be set to 1" + whenIdempotent
	}
	return ""
}

// checkTopic is what librdkafka checks only once a producer names its topic.
func (k *invocation) checkTopic() error {
	var conflict string
	switch timeout := k.Int("topic.message.timeout.ms"); {
	case k.isIdempotent() && k.Int("topic.request.required.acks") != -1:
		conflict = "`acks` must be set to `all`" + whenIdempotent
	case k.isIdempotent() && k.Values["topic.queuing.strategy"] == "lifo":
		conflict = "`queuing.strategy` must be set to `fifo`" + whenIdempotent
	case k.Values["transactional.id"] != "" && k.given["topic.message.timeout.ms"] &&
		timeout > k.Int("transaction.timeout.ms"):
		conflict = "`message.timeout.ms` must be set <= `transaction.timeout.ms`"
	case timeout != 0 && k.given[linger] && float64(timeout) <= k.Float(linger):
		conflict = "`message.timeout.ms` must be greater than `linger.ms`"
	default:
		return nil
	}
	k.log(3, "TOPICCONF", "app", `Incompatible configuration settings for topic "`+k.topic+`": `+conflict)
	return plainError("Failed to create topic " + k.topic + ": " + invalidArgument)
}

const linger = "queue.buffering.max.ms"

// warnOfSettings logs what librdkafka does as it starts. It sees a topic's properties only under -G.
func (k *invocation) warnOfSettings() {
	warn := func(text string) { k.log(4, "CONFWARN", "app", "Configuration property "+text) }
	foreign, other := "C", "consumer"
	if k.isConsumer() {
		foreign, other = "P", "producer"
	}
	var inert []string
	for p := range properties {
		if !k.given[p.key()] {
			continue
		}
		if !p.is("s"+foreign) && p.name != "auto.commit.enable" && !slices.Contains(inert, p.name) {
			inert = append(inert, p.name)
		}
		if p.is("t") && k.mode != "G" {
			continue
		}
		// librdkafka goes on with the property's whole description.
		if p.is("U") {
			warn(p.name + " is deprecated: No longer used.")
		} else if p.is("D") {
			warn(p.name + " is deprecated")
		} else if p.is("E") {
			warn(p.name + " is experimental")
		}
		if p.is(foreign) {
			warn(p.name + " is a " + other + " property and will be ignored by this " + k.role() + " instance")
		}
	}
	wait, timeout := k.Int("fetch.wait.max.ms"), k.Int("socket.timeout.ms")
	if k.isConsumer() && wait+1000 > timeout {
		warn(fmt.Sprintf("`fetch.wait.max.ms` (%d) should be set lower than `socket.timeout.ms` (%d) by at least 1000ms "+
			"to avoid blocking and timing out sub-sequent requests", wait, timeout))
	}
	mechanism := k.Values["sasl.mechanisms"]
	if mechanism != "" && !strings.HasPrefix(k.Values["security.protocol"], "sasl") {
		warn("`sasl.mechanism` set to `" + mechanism + "` but `security.protocol` is not configured for SASL: " +
			"recommend setting `security.protocol` to SASL_SSL or SASL_PLAINTEXT")
	}
	if k.given["sasl.username"] && mechanism != "PLAIN" && !strings.HasPrefix(mechanism, "SCRAM") {
		warn("`sasl.username` only applies when `sasl.mechanism` is set to PLAIN or SCRAM-SHA-..")
	}
	k.NoteInert(inert)
	if k.mode == "G" && (k.given["topic.auto.commit.enable"] || k.given["topic.auto.commit.interval.ms"]) {
		k.Note(note.New("kcat-still-commits"))
	}
}

// listProperties is -X list, without librdkafka's descriptions.
func (k *invocation) listProperties() {
	for p := range properties {
		if strings.ContainsAny(p.rule, "=.|,") || p.rule == "bool" || p.rule == "text" {
			k.Printf("%-40s %s\n", p.name, p.rule)
		}
	}
}
