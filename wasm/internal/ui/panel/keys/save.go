package keys

import (
	"strconv"

	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel/keys/traffic"
	"kafka-playground/wasm/internal/ui/text"
)

// Save downloads the table, with every key. Its header is English in every language, so that programs can read it.
func (s *State) Save(effects *effect.Queue) {
	if s.result.problem.ID != "" {
		return
	}
	r, counts := &s.reading, [...]int{len(s.result.before.loads), len(s.result.after[0].loads)}
	csv := []byte(traffic.GuardedHeader + ",count,percent")
	for _, client := range r.hashes {
		for _, partitions := range counts {
			csv = append(csv, ","+client.Client+" partition of "+text.Int(partitions)...)
		}
	}
	for i, key := range r.Keys {
		csv = strconv.AppendInt(append(traffic.AppendKey(csv, key), ','), r.Counts[i], 10)
		// With three decimals, a German spreadsheet would see thousands.
		csv = strconv.AppendFloat(append(csv, ','), 100*float64(r.Counts[i])/float64(r.Records), 'f', 4, 64)
		for _, client := range r.hashes {
			for _, partitions := range counts {
				csv = strconv.AppendInt(append(csv, ','), int64(client.Partition(i, partitions)), 10)
			}
		}
	}
	effects.Emit(effect.Download{Name: "kafka-keys.csv", Text: string(append(csv, "\r\n"...))})
}
