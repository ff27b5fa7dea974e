package kcat

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// This file is how release 1 read kcat's command line. It is not what the real kcat does, but old links
// depend on what was accepted and refused. Nothing here may change.

func (k *invocation) startAsRelease1() error {
	f := k.Flags
	for _, name := range []string{"F", "V"} {
		if f.Has(name) {
			return note.New("not-simulated", "-"+name)
		}
	}
	if err := k.readSettingsAsRelease1(); err != nil {
		return err
	}
	f.Refuse(!f.Has("b") && k.Values["metadata.broker.list"] == "", "-b <broker,..> missing")
	f.Refuse(f.Count("P", "C", "G", "L", "Q") > 1, "Do not mix modes")
	f.Refuse(!f.Has("t", "L", "G"), "-t <topic> missing")
	f.Refuse(f.Has("G") && len(f.Words) == 0, "topic(s) missing")
	for _, use := range f.Sequence {
		timestamp, isStop := strings.CutPrefix(use.Value, "e@")
		switch {
		case strings.Contains("PCGLQ", use.Name):
			k.mode = use.Name
		case use.Name != "o":
		case isStop:
			k.stopAt = wholeNumber(timestamp)
		case strings.HasPrefix(use.Value, "s@"):
			k.offset = "s@" + strconv.FormatInt(wholeNumber(use.Value[2:]), 10)
		case use.Value == "beginning" || use.Value == "end" || use.Value == "stored":
			k.offset = use.Value
		default:
			k.offset = strconv.FormatInt(wholeNumber(use.Value), 10)
		}
	}
	k.checkReadable()
	if f.Has("L") && f.Has("J") {
		f.Fail(note.New("not-simulated", "-L -J"))
	}
	if f.Err() != nil {
		return f.Err()
	}
	k.topic, k.quiet, k.Values["group.id"] = f.Last("t", ""), f.Has("q"), f.Last("G", "")
	k.partition, k.count = max(int(wholeNumber(f.Last("p", "-1"))), anyPartition), wholeNumber(f.Last("c", ""))
	k.delimiter, k.keyDelimiter, k.format = unescape(f.Last("D", "\n")), unescape(f.Last("K", "")), formatAsRelease1(f)
	k.chooseMode()
	return nil
}

func (k *invocation) readSettingsAsRelease1() error {
	pairs := k.Flags.All("X")
	if k.Flags.Has("z") {
		pairs = append(pairs, "compression.codec="+k.Flags.Last("z", ""))
	}
	var inert []string
	for _, pair := range pairs {
		typed, value, found := strings.Cut(pair, "=")
		if !found {
			return k.refuseBareName(pair)
		}
		name, key := namesInRelease1(typed)
		if err := checkAsRelease1(name, value, k.Values[key]); err != nil {
			return err
		}
		if key != "" {
			k.Values[key] = value
		} else if isSettingInRelease1(name) {
			inert = append(inert, name)
		} else {
			return errNoProperty(name)
		}
	}
	k.NoteInert(inert)
	return nil
}

// namesInRelease1 returns the name in a setting's messages and, if it had an effect, its key in the settings.
func namesInRelease1(typed string) (name, key string) {
	switch typed {
	case "bootstrap.servers", "metadata.broker.list":
		return "bootstrap.servers", "metadata.broker.list"
	case "linger.ms", linger:
		return "linger.ms", linger
	case "partitioner", "auto.offset.reset", "topic.partitioner", "topic.auto.offset.reset":
		name = strings.TrimPrefix(typed, "topic.")
		return name, "topic." + name
	case "client.id", "batch.size", "message.max.bytes", "topic.metadata.refresh.interval.ms", "enable.auto.commit",
		"auto.commit.interval.ms", "group.instance.id", "session.timeout.ms", "heartbeat.interval.ms",
		"max.poll.interval.ms", "partition.assignment.strategy":
		return typed, typed
	case "acks", "topic.acks", "topic.request.required.acks":
		return "request.required.acks", ""
	case "compression.type":
		return "compression.codec", ""
	}
	return typed, ""
}

// isSettingInRelease1 goes by the families of librdkafka's names, and by Java's names.
func isSettingInRelease1(name string) bool {
	family, _, _ := strings.Cut(name, ".")
	return isJavaSetting(name) || slices.Contains(strings.Fields(
		"api batch broker compression debug enable fetch log message queue queued "+
			"request sasl socket ssl statistics sticky topic"), family)
}

func checkAsRelease1(name, value, current string) error {
	isNumber := func(text string) bool {
		_, err := strconv.ParseUint(text, 10, 31)
		return err == nil
	}
	among := func(choices string) bool { return slices.Contains(strings.Fields(choices), value) }
	switch {
	case name == "partitioner" && !among("consistent consistent_random murmur2 murmur2_random fnv1a fnv1a_random random"):
		return plainError(`Invalid value for configuration property "partitioner": ` + value)
	case name == "compression.codec" && !among("none gzip snappy lz4 zstd"),
		name == "auto.offset.reset" && !among("smallest earliest beginning largest latest end error"),
		name == "enable.auto.commit" && !among("true false"):
		return plainError(`Invalid value "` + value + `" for configuration property "` + name + `"`)
	case name == "request.required.acks" && among("all -1"):
	case name == "request.required.acks" && !isNumber(value), isNumber(current) && !isNumber(value):
		return plainError(`Invalid value for configuration property "` + name + `"`)
	}
	return nil
}

func formatAsRelease1(f *cli.Args) string {
	literal := func(text string) string { return strings.ReplaceAll(text, "%", "%%") }
	if f.Has("J") {
		return literal(unescape(f.Last("D", "\n")))
	}
	format := "%s" + literal(f.Last("D", "\n"))
	if f.Has("K") {
		format = "%k" + literal(f.Last("K", "")) + format
	}
	return unescape(f.Last("f", format))
}

// subscribeAsRelease1 has a pattern match whole names, and waits for topics that are missing.
func (k *consumer) subscribeAsRelease1() error {
	k.remark("Waiting for group rebalance")
	if !slices.ContainsFunc(k.words, isPattern) {
		k.client.Join(k.words...)
		return nil
	}
	written := strings.Join(k.words, "|")
	pattern, err := tool.JavaPattern(written)
	if err == nil {
		k.client.JoinMatching(written, pattern.MatchString)
	}
	return err
}

func (k *invocation) queryAsRelease1() error {
	for _, text := range k.Flags.All("t") {
		parts := strings.Split(text, ":")
		if len(parts) != 3 {
			return errQueryForm
		}
		tp := kafka.TopicPartition{Topic: parts[0], Partition: int(wholeNumber(parts[1]))}
		offset, err := k.lookUp(tp, wholeNumber(parts[2]))
		if err != nil {
			return errNoPartition
		}
		k.Printf("%s [%d] offset %d\n", tp.Topic, tp.Partition, offset)
	}
	return nil
}

// wholeNumber returns 0 unless all of the text is a number.
func wholeNumber(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// unescape reads \n, \r, \t and \xNN.
func unescape(text string) string {
	var out []byte
	for i := 0; i < len(text); i++ {
		escape, isEscape := strings.CutPrefix(text[i:], `\`)
		if !isEscape || escape == "" {
			out = append(out, text[i])
		} else if control := strings.IndexByte("nrt", escape[0]); control >= 0 {
			out, i = append(out, "\n\r\t"[control]), i+1
		} else if code, err := strconv.ParseUint(escape[1:min(3, len(escape))], 16, 8); escape[0] == 'x' && err == nil {
			out, i = append(out, byte(code)), i+3
		} else {
			out = append(out, text[i])
		}
	}
	return string(out)
}
