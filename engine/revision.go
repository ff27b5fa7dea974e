package engine

import "reflect"

// visibleState is what a picture of the playground can show, apart from timers.
type visibleState struct {
	topics    []Topic
	groups    []Group
	producers []Producer
	// busy names the terminals that run a command.
	busy []string
}

// Revision returns a number that has risen if Topics, Groups or Producers would answer
// differently than at the last call, or if a command has started or ended. Timers do not count,
// so neither does a heartbeat. Unlike Digest, it costs nothing for each record.
func (p *Playground) Revision() uint64 {
	// Comparing whole answers means that a field added to them later counts too.
	if state := p.visibleState(); !reflect.DeepEqual(state, p.lastVisible) {
		p.lastVisible = state
		p.revision++
	}
	return p.revision
}

func (p *Playground) visibleState() visibleState {
	state := visibleState{topics: p.Topics(), groups: p.Groups(), producers: p.Producers()}
	for _, g := range state.groups {
		for i := range g.Members {
			g.Members[i].SessionEnds = 0
		}
	}
	for i := range state.producers {
		state.producers[i].NextRefresh = 0
	}
	for _, t := range p.Terminals() {
		if t.Pace != AtPrompt {
			state.busy = append(state.busy, t.Name)
		}
	}
	return state
}
