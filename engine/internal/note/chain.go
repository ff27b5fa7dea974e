package note

import "strconv"

// chainID is the id of a note whose arguments are other notes: for each, its id, its count of arguments, and those.
const chainID = "chain"

// Chain joins sentences into one note, such as a cause and what followed from it. It leaves out empty notes.
func Chain(links ...Note) Note {
	chain := Note{ID: chainID}
	for _, link := range links {
		if link.ID != "" {
			chain.Args = append(append(chain.Args, link.ID, strconv.Itoa(len(link.Args))), link.Args...)
		}
	}
	return chain
}

// Links returns the notes of a Chain. Any other note has none.
func (n Note) Links() (links []Note) {
	for rest := n.Args; n.ID == chainID && len(rest) >= 2; {
		count, err := strconv.Atoi(rest[1])
		if err != nil || count < 0 || count > len(rest)-2 {
			break
		}
		links, rest = append(links, Note{rest[0], rest[2 : 2+count]}), rest[2+count:]
	}
	return links
}
