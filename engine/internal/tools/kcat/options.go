package kcat

import (
	"cmp"
	"errors"
	"math"
	"strings"
	"time"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// options is what the command line asks for, apart from librdkafka's settings.
type options struct {
	// mode is the letter of the last mode flag.
	mode, topic string
	words       []string
	queries     []query
	// partition is -1 for all, and count is 0 or less for no end.
	partition int
	count     int64
	// offset is beginning, end, stored, a number, s@ and a time, or "". Records from the time stopAt on are not wanted.
	offset string
	stopAt int64

	delimiter, keyDelimiter string
	format                  string
	metadataTimeout         time.Duration
	quiet                   bool
}

const (
	anyPartition = -1
	noStop       = math.MaxInt64
)

const version = `kcat - Apache Kafka producer and consumer tool
https://github.com/edenhill/kcat
Copyright (c) 2014-2021, Magnus Edenhill
Version 1.7.1 (JSON, Transactions, IncrementalAssign, librdkafka 2.0.2 builtin.features=`

// readOptions takes the flags in order, so a later one overrules an earlier, and the first fault ends kcat.
func (k *invocation) readOptions() error {
	f, startAt := k.Flags, ""
	for _, use := range f.Sequence {
		if use.Name == "o" && strings.HasPrefix(use.Value, "s@") {
			startAt = use.Value
		} else if err := k.readFlag(use.Name, use.Value); err != nil {
			return err
		}
	}
	startsByTime := atoi(strings.TrimPrefix(startAt, "s@")) != 0
	if startsByTime {
		k.offset = startAt
	}
	// Some container images have no entry point, so kcat lets its name be said twice.
	if len(k.words) > 0 && k.words[0] == k.Args[0] && (k.Args[0] == "kcat" || k.Args[0] == "kafkacat") {
		k.words = k.words[1:]
	}
	if !f.Has("b") && !k.given["metadata.broker.list"] {
		return cli.Usage("-b <broker,..> missing")
	}
	k.chooseMode()
	f.Refuse(k.topic == "" && (k.mode == "P" || k.mode == "C"), "-t <topic> missing")
	f.Refuse(k.mode == "Q" && k.queries == nil, "-t <topic>:<partition>:<offset_or_timestamp> missing")
	f.Fail(k.readDelimiters())
	f.Refuse(len(k.words) > 0 && k.mode != "P" && k.mode != "G",
		"file/topic list only allowed in producer(-P)/kafkaconsumer(-G) mode")
	if k.mode == "G" && (startsByTime || k.stopAt != noStop) {
		f.Fail(plainError("-o ..@ timestamps can't be used with -G mode\n"))
	}
	return f.Err()
}

func (k *invocation) readFlag(name, value string) error {
	switch name {
	case "P", "C", "L", "Q":
		k.mode = name
	case "G":
		k.mode = name
		return k.set("group.id", value)
	case "t":
		if k.mode == "Q" {
			return k.addQuery(value)
		}
		k.topic = value
	case "p":
		k.partition = int(int32(atoi(value)))
	case "c":
		k.count = atoi(value)
	case "m":
		if seconds := atoi(value); seconds > 0 {
			k.metadataTimeout = time.Duration(min(seconds, 1e6)) * time.Second
		}
	case "o":
		if timestamp, ok := strings.CutPrefix(value, "e@"); ok {
			k.stopAt = cmp.Or(atoi(timestamp), noStop)
		} else {
			k.offset = cmp.Or(value, "0")
		}
	case "q":
		k.quiet = true
	case "H":
		if value == "" || value[0] == '=' {
			return plainError(`Expected -H "name=value.." or -H "name"`)
		}
	case "z":
		codec, _ := findProperty("compression.codec", false)
		return k.setProperty(codec, value)
	case "F":
		if value != "-" && value != "none" {
			return k.readFile(value)
		}
	case "X":
		return k.readSetting(value)
	case "V":
		features, _ := findProperty("builtin.features", false)
		k.Printf("%s%s)\n\n", version, features.rule)
		return tool.ExitCode(0)
	}
	return nil
}

func (k *invocation) readSetting(pair string) error {
	name, value, found := strings.Cut(pair, "=")
	switch {
	case pair == "list" || pair == "help":
		k.listProperties()
		return tool.ExitCode(0)
	case pair == "dump":
		return note.New("not-simulated", "-X dump")
	case !found:
		return k.refuseBareName(pair)
	}
	err := k.set(name, value)
	if errors.Is(err, errNoProperty(name)) && isJavaSetting(name) {
		k.Note(note.New("kcat-java-setting", name))
	}
	return err
}

func (k *invocation) refuseBareName(name string) error {
	k.Errorf("%% Expected -X property=value, not %s, use -X list to display available properties\n", name)
	return tool.ExitCode(1)
}

func (k *invocation) chooseMode() {
	if k.mode != "" {
		return
	}
	role := "Producer"
	if k.StdinIsTerminal {
		role = "Consumer"
	}
	k.mode = role[:1]
	k.remark("Auto-selecting " + role + " mode (use -P or -C to override)")
}

func (k *invocation) readDelimiters() (err error) {
	k.keyDelimiter, err = parseDelimiter(k.Flags.Last("K", ""))
	if err == nil {
		k.delimiter, err = parseDelimiter(k.Flags.Last("D", "\n"))
	}
	switch {
	case err != nil:
	case k.isConsumer():
		k.format, err = k.parseFormat()
	case k.mode == "P" && k.delimiter == "":
		err = plainError("Message delimiter -D must not be empty when producing")
	}
	return err
}

// parseDelimiter reads \n, \t and \x with any count of hex digits. Despite kcat's help, it leaves \r.
func parseDelimiter(text string) (string, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, `\n`, "\n"), `\t`, "\t")
	var out []byte
	for {
		before, rest, found := strings.Cut(text, `\x`)
		out = append(out, before...)
		if !found {
			return beforeNUL(out), nil
		}
		length := countDigits(rest, 16)
		if length == 0 {
			return "", plainError(`Delimiter \x` + rest + " expects hex number")
		}
		code, _ := leadingInt(rest[:length], 16)
		out, text = append(out, byte(code)), rest[length:]
	}
}

// beforeNUL ends a text where C would.
func beforeNUL(text []byte) string {
	before, _, _ := strings.Cut(string(text), "\x00")
	return before
}
