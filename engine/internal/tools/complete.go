package tools

import (
	"slices"
	"strings"
)

// Complete lists what may follow the words of a command: a tool, a subcommand,
// a flag, a topic or a group. The last word is the one being typed.
func (k *Kafka) Complete(words []string) []string {
	partial := words[len(words)-1]
	return slices.DeleteFunc(k.candidates(words[:len(words)-1], partial), func(candidate string) bool {
		return !strings.HasPrefix(candidate, partial)
	})
}

func (k *Kafka) candidates(before []string, partial string) (all []string) {
	t := tool{subcommands: table()}
	for _, word := range before {
		name := strings.TrimSuffix(word[strings.LastIndex(word, "/")+1:], ".sh")
		if i := slices.IndexFunc(t.subcommands, func(sub tool) bool { return sub.name == name }); i >= 0 {
			t = t.subcommands[i]
		}
	}
	for _, sub := range t.subcommands {
		if sub.summary != "" && (t.name != "" || len(before) == 0) {
			all = append(all, sub.typedName())
		}
	}
	if t.subcommands != nil {
		return all
	}
	switch flag, _ := t.flags.Find(strings.TrimLeft(before[len(before)-1], "-")); {
	case flag.Value == "HOST:PORT":
		return []string{"localhost:9092"}
	case slices.Contains([]string{"topic", "t", "entity-name"}, flag.Name):
		return k.Cluster.TopicNames()
	case flag.Name == "group" || flag.Name == "G":
		return k.groupIDs()
	case flag.Value != "" && flag.Value[0] != '[':
		return nil
	case t.name == "get" && before[len(before)-1] == "get":
		for _, f := range facts() {
			all = append(all, strings.Fields(f.form)[0])
		}
		return all
	case t.takesWords && !strings.HasPrefix(partial, "-"):
		return append(k.Cluster.TopicNames(), k.groupIDs()...)
	}
	for _, flag := range t.flags {
		if flag.Help != "" {
			all = append(all, flag.Spelling())
		}
	}
	return all
}

func (k *Kafka) groupIDs() (ids []string) {
	for _, g := range k.Cluster.Groups.Groups() {
		ids = append(ids, g.ID)
	}
	return ids
}
