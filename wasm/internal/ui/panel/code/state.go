package code

import "strings"

// Toggle applies Select. Choosing the selected client again chooses nobody.
func (s *State) Toggle(arg string) {
	name, group, _ := strings.Cut(arg, " ")
	if chosen := (Client{group, name}); chosen != s.Selected {
		s.Selected = chosen
	} else {
		s.Selected = Client{}
	}
}
