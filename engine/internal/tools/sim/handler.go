package sim

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/audit"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// lineWork is the effort of showing a record, in the clock's units.
const lineWork = 20

// handler is what `sim consume` does with a record, in a consumer group or in a share group.
type handler struct {
	call *tool.Call
	client.ConsumerProgram
	failsOn []byte
	// producers has one for each topic that it writes to.
	producers map[string]*tool.Producer
	// sendFailure is the first since the last flush.
	sendFailure error
	// line is used again for each record that it shows.
	line []byte
}

// readHandler reads the flags that describe the work. A fault goes to c.Flags.
func readHandler(c *tool.Call) *handler {
	f := c.Flags
	h := &handler{call: c, failsOn: []byte(f.String("fail"))}
	h.Tool, h.FailsOn, h.Output = c.Tool.Name, f.String("fail"), f.String("output")
	h.Work, h.Slow = duration(f, "work", f.StringOr("work", "0")), map[int]time.Duration{}
	for _, pair := range f.All("slow") {
		number, text, found := strings.Cut(pair, "=")
		partition, err := strconv.Atoi(number)
		f.Refuse(!found || err != nil || partition < 0, "--slow takes PARTITION=DURATION, such as 1=2s, not '%s'", pair)
		h.Slow[partition] = duration(f, "slow", text)
	}
	onError, topic, hasTopic := strings.Cut(f.StringOr("on-error", "crash"), "=")
	h.OnError, h.DeadLetterTopic = client.OnError(onError), topic
	isKnown := slices.Contains([]client.OnError{client.Crash, client.Skip, client.Retry, client.DeadLetter}, h.OnError)
	f.Refuse(!isKnown || hasTopic != (h.OnError == client.DeadLetter),
		"--on-error takes crash, skip, retry or dead-letter=TOPIC, not '%s'", f.String("on-error"))
	f.Refuse(f.Has("fail") && h.FailsOn == "", "--fail takes a text that some values contain")
	checkTopic(f, "--on-error dead-letter=", topic, hasTopic)
	checkTopic(f, "--output", h.Output, f.Has("output"))
	return h
}

func checkTopic(f *cli.Args, flag, topic string, isGiven bool) {
	fault := kafka.NameFault(topic)
	f.Refuse(isGiven && fault != "", "%s takes a topic's name: %s", flag, fault)
	if kafka.IsInternal(topic) {
		f.Fail(kafka.ErrInternalTopic(topic))
	}
}

// connect starts the producers, if the handler writes anything. It takes the settings that only
// producers know, and returns the rest.
func (h *handler) connect() (forConsumer map[string]string, err error) {
	c := h.call
	forConsumer, users := c.Flags.Properties("X"), map[string]string{}
	if c.Flags.Has("transactional-id") {
		forConsumer["transactional.id"] = c.Flags.String("transactional-id")
	}
	if c.Rules < rules.Release2 || h.Output+h.DeadLetterTopic+forConsumer["transactional.id"] == "" {
		return forConsumer, nil
	}
	maps.DeleteFunc(forConsumer, func(name, value string) bool {
		_, ofProducer := config.Producer().Find(name)
		_, ofConsumer := config.Consumer().Find(name)
		if ofProducer && !ofConsumer {
			users[name] = value
		}
		return ofProducer && !ofConsumer
	})
	settings, err := c.JavaProducerConfig(map[string]string{"client.id": "sim-consume"}, users)
	if err != nil {
		return nil, err
	}
	settings.Group = c.Flags.String("group")
	h.Transactions, h.producers = settings.Transactions, map[string]*tool.Producer{}
	for _, topic := range []string{h.Output, h.DeadLetterTopic} {
		if topic != "" && h.producers[topic] == nil {
			h.producers[topic] = c.StartJavaProducer(topic, settings)
			h.producers[topic].OnFailure = func(_ *log.Record, err error) { h.sendFailure = cmp.Or(h.sendFailure, err) }
		}
	}
	return forConsumer, nil
}

// onlyCounts is true if the work on a record cannot fail, and neither shows nor writes anything.
func (h *handler) onlyCounts() bool {
	return len(h.failsOn) == 0 && !h.call.Interactive && h.Output == ""
}

// fails reports whether the work on a record ends in an exception.
func (h *handler) fails(r *log.Record) bool {
	return len(h.failsOn) > 0 && bytes.Contains(r.Value, h.failsOn)
}

// succeeded shows a record whose work is done, and writes its output.
func (h *handler) succeeded(tp kafka.TopicPartition, r *log.Record) error {
	if c := h.call; c.Interactive {
		line := append(audit.AppendPlace(h.line[:0], tp, r.Offset), ' ')
		h.line = append(append(line, note.Excerpt(r.Value)...), '\n')
		c.Charge(lineWork)
		_, _ = c.Stdout.Write(h.line) // it is a terminal
	}
	if h.Output == "" {
		return nil
	}
	return h.send(h.Output, r, []log.Header{audit.SourceHeader(tp, r.Offset)})
}

// failed does what --on-error says, as far as the consumer has no part in it. An error ends the service.
func (h *handler) failed(tp kafka.TopicPartition, r *log.Record) error {
	source := audit.SourceHeader(tp, r.Offset)
	exception := java.IllegalArgument("Cannot process %s", source.Value)
	switch place := string(source.Value); h.OnError {
	case client.Skip:
		h.warn("Skipped "+place, nil)
	case client.Retry:
		h.warn("Will retry "+place, nil)
	case client.DeadLetter:
		cause := log.Header{Name: audit.ErrorHeader, Value: []byte(exception.Message)}
		if err := h.send(h.DeadLetterTopic, r, append(slices.Clip(r.Headers), source, cause)); err != nil {
			return err
		}
		h.warn("Sent "+place+" to "+h.DeadLetterTopic, nil)
	default:
		return exception
	}
	return nil
}

func (h *handler) warn(message string, thrown error) {
	h.call.Log4j("WARN", "sim consume", message, thrown)
}

func (h *handler) send(topic string, r *log.Record, headers []log.Header) error {
	return h.producers[topic].Send(&log.Record{Key: r.Key, Value: r.Value, Filler: r.Filler, Headers: headers})
}

// eachProducer visits the output's producer first.
func (h *handler) eachProducer(visit func(*tool.Producer)) {
	for _, topic := range slices.Compact([]string{h.Output, h.DeadLetterTopic}) {
		if p := h.producers[topic]; p != nil {
			visit(p)
		}
	}
}

// flush waits for all that has been sent, and fails if any of it was not written.
func (h *handler) flush() (err error) {
	if h.producers == nil {
		return nil
	}
	h.eachProducer(func(p *tool.Producer) {
		p.Flush()
		err = cmp.Or(err, p.Refusal())
	})
	err, h.sendFailure = cmp.Or(err, h.sendFailure), nil
	return err
}

// close sends what is left, and aborts an open transaction. Call it before the consumer's last commit.
func (h *handler) close() {
	h.eachProducer(func(p *tool.Producer) { p.Close() })
	if h.Transactions != nil {
		h.Transactions.Close()
	}
}
