package utility

// The CPU time of what utilities do, in the units of clock.Charge (about 100 ns). Work never moves
// the clock, so these numbers are free to change. Those in clock/costs.go are not.
const (
	lineWork       = 2
	sedCommandWork = 4
	xargsLineWork  = 5
	floatWork      = 10   // formatting a number
	dateWork       = 1500 // one run of date, which builds its tables of layouts

	scannedBytesPerWork  = 16
	searchedBytesPerWork = 4
	sortStepsPerWork     = 2
	// heldBytesPerWork is low on purpose: a script runs out of work before long lines fill the memory.
	heldBytesPerWork = 4
)
