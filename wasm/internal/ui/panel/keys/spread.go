package keys

import (
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/text"
)

// This file works out how the traffic spreads over the partitions.

// nearness is how far on either side of the new count the nearby counts reach.
const nearness = 2

type result struct {
	// problem says why there is nothing to show.
	problem text.Phrase
	// before is the plotted client's spread now, and after has each client's spread after growth.
	before spread
	after  []spread
	// nearby has the plotted client's spreads over several counts, in ascending order.
	nearby []spread
}

// spread is how one client shares out the traffic among some partitions.
type spread struct {
	// loads has the records of each partition.
	loads []int64
	// busiest is the first partition with the most records, and empty counts those with none.
	busiest, empty int
	// movedRecords and movedKeys count what was in another partition before.
	movedRecords int64
	movedKeys    int
}

func (s *State) place() {
	before, _ := strconv.Atoi(strings.TrimSpace(s.before)) // anything but a number is refused below
	after, _ := strconv.Atoi(strings.TrimSpace(s.after))
	r := &s.result
	*r = result{problem: s.reading.problem}
	if min(before, after) < 1 || max(before, after) > engine.MaxPartitions {
		r.problem = text.Say("keys.range", text.Int(engine.MaxPartitions))
	}
	if r.problem.ID != "" {
		return
	}
	for _, client := range s.reading.hashes {
		r.after = append(r.after, spreadOf(client, s.reading.Counts, before, after))
	}
	for count := min(before, after); count <= engine.MaxPartitions; count++ {
		if count != before && count != 2*after && max(count-after, after-count) > nearness {
			continue
		}
		r.nearby = append(r.nearby, spreadOf(s.reading.hashes[s.Client], s.reading.Counts, before, count))
		if count == before {
			r.before = r.nearby[len(r.nearby)-1]
		}
	}
}

func spreadOf(client engine.KeyHashes, counts []int64, before, partitions int) spread {
	s := spread{loads: make([]int64, partitions)}
	for i, count := range counts {
		partition := client.Partition(i, partitions)
		s.loads[partition] += count
		if partition != client.Partition(i, before) {
			s.movedRecords, s.movedKeys = s.movedRecords+count, s.movedKeys+1
		}
	}
	for partition, load := range s.loads {
		if load > s.fullest() {
			s.busiest = partition
		}
		if load == 0 {
			s.empty++
		}
	}
	return s
}

func (s *spread) fullest() int64 { return s.loads[s.busiest] }

// skew writes how many times an even share the busiest partition gets.
func (s *spread) skew(records int64) string {
	skew, decimals := float64(s.fullest())*float64(len(s.loads))/float64(records), 1
	if skew < 2 {
		decimals = 2
	}
	return decimal(skew, decimals) + "×"
}

// percent writes a share with two significant digits. It has more if a part would otherwise read as the whole.
func percent(part, whole int64) string {
	share, decimals := 100*float64(part)/float64(whole), 0
	for scale := 1.0; part > 0 && part < whole && (share*scale < 10 || (100-share)*scale < 1); scale *= 10 {
		decimals++
	}
	return decimal(share, decimals) + "%"
}

// decimal rounds a half up, and drops the zeros at the end.
func decimal(value float64, decimals int) string {
	const nudge = 1 + 1e-15
	written := strconv.FormatFloat(value*nudge, 'f', decimals, 64)
	if decimals == 0 {
		return written
	}
	return strings.TrimSuffix(strings.TrimRight(written, "0"), ".")
}
