package clock

// timerQueue is a binary heap. It does not use container/heap, whose calls through an interface
// take an eighth of a replay's time in WebAssembly.
type timerQueue []*Timer

func (t *Timer) before(other *Timer) bool {
	return t.at < other.at || t.at == other.at && t.sequence < other.sequence
}

// reposition moves a timer from its index to where it belongs.
func (q timerQueue) reposition(t *Timer) {
	i := t.index
	for ; i > 0 && t.before(q[(i-1)/2]); i = (i - 1) / 2 {
		q.put(i, q[(i-1)/2])
	}
	for child := 2*i + 1; child < len(q); i, child = child, 2*child+1 {
		if child+1 < len(q) && q[child+1].before(q[child]) {
			child++
		}
		if !q[child].before(t) {
			break
		}
		q.put(i, q[child])
	}
	q.put(i, t)
}

func (q timerQueue) put(i int, t *Timer) { q[i], t.index = t, i }

func (q *timerQueue) remove(t *Timer) {
	end := len(*q) - 1
	last := (*q)[end]
	(*q)[end], *q = nil, (*q)[:end]
	if last != t {
		last.index = t.index
		q.reposition(last)
	}
	t.index = -1
}
