package kcat

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// This file is -G: what librdkafka subscribes to, and what kcat says of its group.

// assignors reads partition.assignment.strategy, or says what is wrong with it.
func (k *invocation) assignors() (chosen []assignor.Assignor, problem string) {
	known, list := assignor.ClientSide(), k.Values["partition.assignment.strategy"]
	names := strings.Split(list, ",")
	if !k.isRelease1 {
		names = strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	}
	for _, name := range names {
		if !k.isRelease1 {
			name = strings.TrimLeft(name, " ")
		}
		i := slices.IndexFunc(known, func(a assignor.Assignor) bool { return a.Name == name })
		if i < 0 || !k.isRelease1 && (name == "sticky" || k.Values["group.protocol.type"] != "consumer") {
			return nil, "Unsupported partition.assignment.strategy: " + name
		}
		chosen = append(chosen, known[i])
	}
	for _, a := range chosen {
		if a.Cooperative != chosen[0].Cooperative && !k.isRelease1 {
			return nil, "All partition.assignment.strategy (" + list + ") assignors must have the same protocol type, " +
				"online migration between assignors with different protocol types is not supported"
		}
	}
	return chosen, ""
}

const maxPatternLength = 10_000

func isPattern(word string) bool { return strings.HasPrefix(word, "^") }

func (k *consumer) joinGroup() error {
	c := k.client
	c.Seek = k.seek()
	c.OnAssignment = func() { k.announce(c.Assignment(), true) }
	if k.isRelease1 {
		return k.subscribeAsRelease1()
	}
	refusal := plainError(fmt.Sprintf("Failed to subscribe to %d topics: ", len(k.words)))
	if c.Config.Group == "" {
		return refusal + "Local: Unknown group\n"
	}
	patterns, written, valid := make([]*regexp.Regexp, len(k.words)), make([]string, len(k.words)), len(k.words) > 0
	for i, word := range k.words {
		if len(word) > maxPatternLength {
			return note.New("limit-pattern", maxPatternLength)
		}
		written[i] = regexp.QuoteMeta(word)
		var err error
		if isPattern(word) {
			written[i] = wholeNamePattern(word)
			patterns[i], err = regexp.Compile("^" + written[i] + "$")
		}
		k.Charge(i / 16)
		valid = valid && err == nil && word != "" && slices.Index(k.words, word) == i
	}
	if !valid {
		return refusal + invalidArgument + "\n"
	}
	k.remark("Waiting for group rebalance")
	c.OnMetadata = func() { k.checkSubscription(patterns) }
	if !slices.ContainsFunc(k.words, isPattern) {
		c.Join(k.words...)
		return nil
	}
	c.JoinMatching(strings.Join(written, "|"), func(topic string) bool {
		return slices.Contains(k.words, topic) ||
			slices.ContainsFunc(patterns, func(p *regexp.Regexp) bool { return p != nil && p.MatchString(topic) })
	})
	return nil
}

// wholeNamePattern turns a POSIX expression, which may match any part of a name, into one of Java's
// that matches the whole. What the C library refuses comes out malformed.
func wholeNamePattern(posix string) string {
	for _, class := range strings.Fields("digit:0-9 lower:a-z upper:A-Z alpha:a-zA-Z alnum:a-zA-Z0-9") {
		name, characters, _ := strings.Cut(class, ":")
		posix = strings.ReplaceAll(posix, "[:"+name+":]", characters)
	}
	var out []byte
	for i := 0; i < len(posix); i++ {
		switch rest := posix[i:]; {
		case strings.HasPrefix(rest, "(?"):
			return "("
		case rest[0] != '\\' || len(rest) == 1:
			out = append(out, rest[0])
		case strings.Contains("wWsSbB", rest[1:2]):
			out, i = append(out, rest[:2]...), i+1
		default: // so \d is the letter d
			out, i = append(out, regexp.QuoteMeta(rest[1:2])...), i+1
		}
	}
	if strings.Contains(posix, "|") {
		return ".*(?:" + string(out) + ").*"
	}
	return string(out) + ".*"
}

// checkSubscription ends kcat if one of its words names no topic. Java's consumer would wait for it.
// librdkafka looks at the start and at each periodic refresh, but not when a fetch has failed.
func (k *consumer) checkSubscription(patterns []*regexp.Regexp) {
	if k.Now() < k.nextCheck {
		return
	}
	c := k.client
	k.nextCheck = k.In(c.Config.MetadataMaxAge)
	for i, word := range k.words {
		if patterns[i] == nil && c.KnownPartitions(word) > 0 ||
			patterns[i] != nil && slices.ContainsFunc(c.Subscription(), patterns[i].MatchString) {
			continue
		}
		c.Fail(plainError("Topic " + word + " [0] error: Subscribed topic not available: " + word + ": " + unknownTopic))
		return
	}
}

// groupError is what kcat ends with when its coordinator has refused it.
func (k *consumer) groupError(err error) error {
	switch {
	case !java.IsException(err):
		return err
	case protocol.CodeOf(err) == protocol.FencedInstanceID:
		k.log(0, "FATAL", "main", "Fatal error: "+describe(err)+": Fatal consumer error: "+describe(err))
		return plainError("Consumer error: Fatal error: " + describe(err) + ": Fatal consumer error: " + describe(err))
	case k.mode == "G":
		return plainError("Consumer error: JoinGroup failed: " + describe(err))
	}
	return plainError("Consumer error: " + describe(err))
}

// announce remarks on the partitions that the member gives up and gets. It has not joined when it is leaving.
func (k *consumer) announce(assigned []kafka.TopicPartition, joined bool) {
	revoked, added := k.held, assigned
	isIncremental := k.client.Config.Cooperative() && !k.isRelease1
	if isIncremental {
		revoked, added = kafka.Without(k.held, assigned), kafka.Without(assigned, k.held)
	}
	say := func(eager, incremental string, partitions []kafka.TopicPartition) {
		var names []string
		for _, tp := range partitions {
			names = append(names, fmt.Sprintf("%s [%d]", tp.Topic, tp.Partition))
		}
		what := " (memberid " + k.member + "): " + eager
		if isIncremental {
			what = fmt.Sprintf(": incremental %s of %d partition(s) (memberid %s, COOPERATIVE rebalance protocol)",
				incremental, len(names), k.member)
		}
		k.remark("Group " + k.Flags.Last("G", "") + " rebalanced" + what + ": " + strings.Join(names, ", "))
	}
	if len(revoked) > 0 {
		say("revoked", "revoke", revoked)
	}
	k.held, k.member = assigned, k.client.MemberID()
	if len(added) > 0 || joined && !k.isRelease1 {
		say("assigned", "assignment", added)
	}
}
