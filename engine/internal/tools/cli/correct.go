package cli

import (
	"strings"

	"kafka-playground/engine/internal/spelling"
	"kafka-playground/internal/quote"
)

// Correction is a command line with its removed and misspelt flags replaced.
type Correction struct {
	Words []string
	// Wrong is the first flag that was replaced, and Removed whether Kafka once had it.
	Wrong   string
	Removed bool
}

// successor gives the flag that took a removed one's place, or "" if none did.
func successor(name string) (replacement string, removed bool) {
	switch name {
	case "zookeeper", "broker-list":
		return "bootstrap-server", true
	case "whitelist":
		return "include", true
	case "new-consumer", "new-producer":
		return "", true
	}
	return "", false
}

// Correct returns what the user probably meant, if every unknown flag has a likely fix.
func (fs Flags) Correct(words []string) (c Correction, ok bool) {
	const mostWords = 1000 // nobody typed more
	if len(words) > mostWords {
		return c, false
	}
	for i := 0; i < len(words); i++ {
		if !looksLikeFlag(words[i]) {
			c.Words = append(c.Words, words[i])
			continue
		}
		name, value, attached := splitFlag(words[i])
		flag, known := fs.Find(name)
		if !known {
			replacement, removed := successor(name)
			if c.Wrong == "" {
				c.Wrong, c.Removed = "--"+name, removed
			}
			if removed && replacement == "" {
				continue
			}
			flag, known = fs.Find(replacement)
			if !known {
				flag, known = fs.nearest(name)
				if !known {
					return c, false
				}
			}
		}
		if !attached && flag.Value != "" && flag.Value[0] != '[' && i+1 < len(words) {
			i++
			value, attached = words[i], true
		}
		if name == "zookeeper" {
			value = "localhost:9092"
		}
		c.Words = append(c.Words, flag.Spelling())
		if attached {
			c.Words = append(c.Words, value)
		}
	}
	return c, c.Wrong != ""
}

// nearest finds the flag that name abbreviates or misspells.
func (fs Flags) nearest(name string) (best Flag, found bool) {
	name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
	bestDistance := min(len(name)/3, 3)*100 + 100
	for _, f := range fs {
		distance := spelling.Distance(name, f.Name) * 100
		if len(name) >= 3 && strings.HasPrefix(f.Name, name) {
			distance = len(f.Name) - len(name)
		}
		if distance < bestDistance {
			best, bestDistance, found = f, distance, true
		}
	}
	return best, found
}

// Join writes words as a command line that bash splits into the same words.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote.Unless(word, "-_.,:/=+@%")
	}
	return strings.Join(quoted, " ")
}
