package describe

import (
	"math"
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
)

// This file reads the lines of kafka-topics.sh, which are fields of the form "Key: value".

// NoLeader is the Leader of an offline partition.
const NoLeader = -1

// Topic is a topic's description. A filter such as --under-replicated-partitions leaves out its first line.
type Topic struct {
	Name string
	// Count and MinISR are 0 unless the first line gives them.
	Count, MinISR int
	Partitions    []Replicas

	// block is that of its latest line, and numbers are the partitions that it has.
	block   int
	numbers map[int]bool
	// hasTail is true if its first partition has a field after the ISR that all of them should have.
	hasTail bool
	// cutAt is the length of its first line, if that has lost its end.
	cutAt int
}

// Replicas is where a partition is. The first of All is its preferred leader.
type Replicas struct {
	Number, Leader int
	All, InSync    []int
	// Excused are not expected in the ISR: those that a reassignment is adding, and Confluent's observers.
	Excused []int
}

const topicKey = "Topic"

// keys are known even if the tab before them is lost. One that ends in another comes before it.
var keys = []string{
	topicKey, "TopicId", "PartitionCount", "ReplicationFactor", "Configs", "Partition", "Leader", "Adding Replicas",
	"Removing Replicas", "Replicas", "Isr", "LastKnownElr", "Elr", "Offline", "Observers",
}

func isTopicLine(line string) bool {
	before, rest, found := strings.Cut(line, topicKey+":")
	return found && !isChatter(strings.Fields(before)) && (strings.Contains(rest, "Partition") ||
		strings.Contains(rest, "TopicId:") || strings.TrimSpace(before) == "" && len(strings.Fields(rest)) <= 2)
}

// isPieceOfTopicLine is true of what wrapping would move to a line of its own, unless that is only settings.
func isPieceOfTopicLine(words []string) bool {
	line := strings.Join(words, " ")
	for _, key := range keys {
		if strings.Contains(line, key+":") {
			return true
		}
	}
	return strings.Trim(words[0], ",0123456789") == ""
}

// keyEnding returns the key with which a text ends, or "". A word with a capital is a key that is not known here.
func keyEnding(text string) string {
	for _, key := range keys {
		if strings.HasSuffix(text, key) {
			return key
		}
	}
	if i := strings.LastIndexByte(text, ' ') + 1; i > 0 && i < len(text) && text[i] >= 'A' && text[i] <= 'Z' {
		return text[i:]
	}
	return ""
}

// fields cuts a line at its keys. It fails if one comes twice.
func fields(line string) (values map[string]string, ok bool) {
	line = strings.Join(strings.Fields(line[strings.Index(line, topicKey+":"):]), " ")
	values = map[string]string{}
	key, start, colon := "", 0, 0
	for i := range len(line) {
		if line[i] != ':' {
			continue
		}
		next := keyEnding(line[colon:i])
		colon = i + 1
		if next == "" {
			continue
		}
		values[key] = strings.Trim(line[start:i-len(next)], ` "`)
		if _, twice := values[next]; twice {
			return nil, false
		}
		key, start = next, colon
	}
	values[key] = strings.Trim(line[start:], " \"`")
	return values, true
}

// brokers reads a list such as 1,2,3. A remark such as "<- here" may follow it.
func brokers(list string) (ids []int, ok bool) {
	if i := strings.IndexAny(list, "<←#("); i >= 0 {
		list = strings.TrimSpace(list[:i])
	}
	if list == "" {
		return nil, true
	}
	const maxReplicas = 100
	for word := range strings.SplitSeq(list, ",") {
		n, _ := number(strings.TrimSpace(word))
		if !isDigits(strings.TrimSpace(word)) || len(word) > 11 || n > math.MaxInt32 || len(ids) == maxReplicas {
			return nil, false
		}
		if slices.Contains(ids, int(n)) { // Kafka never names a broker twice
			return nil, false
		}
		ids = append(ids, int(n))
	}
	return ids, true
}

func (r *reader) readTopicLine() *Refusal {
	values, ok := fields(r.raw)
	why := new(note.New("describe.joined"))
	if _, isFirst := values["PartitionCount"]; isFirst {
		why = r.readFirstLine(values)
	} else if ok {
		why = r.readReplicas(values)
	}
	if why != nil {
		return r.refuse(*why)
	}
	return nil
}

// beginTopic forgets an earlier description.
func (r *reader) beginTopic(name string) *Topic {
	t := r.topics[name]
	r.Repeated = r.Repeated || t != nil
	if t == nil {
		t = &Topic{}
		r.topics[name], r.Topics = t, append(r.Topics, t)
	}
	*t = Topic{Name: name, block: r.block, numbers: map[int]bool{}}
	return t
}

func badField(values map[string]string, key string) *note.Note {
	if _, present := values[key]; !present {
		return new(note.New("describe.field", key))
	}
	return new(note.New("describe.cell", excerpt(values[key]), key))
}

func isName(word string) bool { return word != "" && !strings.Contains(word, " ") }

func (r *reader) readFirstLine(values map[string]string) *note.Note {
	count, _ := brokers(values["PartitionCount"])
	if _, joined := values["Leader"]; joined {
		return new(note.New("describe.joined"))
	}
	if !isName(values[topicKey]) {
		return badField(values, topicKey)
	}
	if len(count) != 1 {
		return badField(values, "PartitionCount")
	}
	t := r.beginTopic(values[topicKey])
	t.Count = count[0]
	if _, whole := values["Configs"]; !whole {
		t.cutAt = len(strings.TrimRight(r.raw, " "))
	}
	_, setting, _ := strings.Cut(","+values["Configs"], ",min.insync.replicas=")
	setting, _, _ = strings.Cut(setting, ",")
	if least, _ := brokers(setting); len(least) == 1 {
		t.MinISR = least[0]
	}
	return nil
}

func (r *reader) readReplicas(values map[string]string) *note.Note {
	offline := values["Leader"] == "none" || values["Leader"] == "-1"
	if offline {
		values["Leader"] = "0"
	}
	// The first two have one number each, and the first four must be there.
	var lists [6][]int
	for i, key := range [...]string{"Partition", "Leader", "Replicas", "Isr", "Adding Replicas", "Observers"} {
		list, present := values[key]
		ids, ok := brokers(list)
		if !ok || i < 2 && len(ids) != 1 || i == 2 && len(ids) == 0 || i == 3 && !present {
			return badField(values, key)
		}
		lists[i] = ids
	}
	if !isName(values[topicKey]) {
		return badField(values, topicKey)
	}
	p := Replicas{lists[0][0], lists[1][0], lists[2], lists[3], append(lists[4], lists[5]...)}
	if offline {
		p.Leader = NoLeader
	}
	isStranger := func(id int) bool { return !slices.Contains(p.All, id) }
	if !offline && !slices.Contains(p.InSync, p.Leader) || slices.ContainsFunc(p.InSync, isStranger) {
		return new(note.New("describe.isr"))
	}
	_, hasELR := values["Elr"]
	_, hasOffline := values["Offline"]
	return r.addReplicas(values[topicKey], p, hasELR || hasOffline)
}

func (r *reader) addReplicas(name string, p Replicas, hasTail bool) *note.Note {
	t := r.topics[name]
	if t != nil && t.numbers[p.Number] && t.block == r.block {
		return new(note.New("describe.twice"))
	}
	if t == nil || t.numbers[p.Number] {
		t = r.beginTopic(name)
	}
	if len(t.Partitions) == 0 {
		t.hasTail = hasTail
	}
	beyond := len(strings.TrimRight(r.raw, " ")) - t.cutAt
	if !hasTail && (t.hasTail || t.cutAt > 0 && beyond >= 0 && beyond <= 1 && len(p.InSync) < len(p.All)) {
		return new(note.New("describe.cut"))
	}
	t.numbers[p.Number], t.block, t.Partitions = true, r.block, append(t.Partitions, p)
	return nil
}
