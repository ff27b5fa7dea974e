package journal

// Help is what the reader has asked to see of one stage of an exercise. It is no input, so asking changes nothing
// in the cluster, and Undo does not take it back.
type Help struct {
	Hints       int
	SawSolution bool
}

// AllHelp adds up the help of all stages.
func (h *History) AllHelp() (all Help) {
	for _, stage := range h.Help {
		all = Help{all.Hints + stage.Hints, all.SawSolution || stage.SawSolution}
	}
	return all
}
