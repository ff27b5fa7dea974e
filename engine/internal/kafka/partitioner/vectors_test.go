package partitioner

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// TestKeysLandWhereTheRealClientsPutThem reads what the real libraries computed.
func TestKeysLandWhereTheRealClientsPutThem(t *testing.T) {
	for file, rule := range map[string]Rule{"murmur2": Murmur2, "librdkafka": CRC32, "sarama": FNV1a} {
		data, err := os.ReadFile("../../../conformance/recordings/" + file + ".tsv")
		if err != nil {
			t.Fatal(err)
		}
		rows := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
		if len(rows) < 200 {
			t.Fatalf("%s has only %d rows", file, len(rows))
		}
		for _, row := range rows[1:] {
			key, want, _ := strings.Cut(row, "\t")
			var got []string
			if rule == Murmur2 {
				got = append(got, strconv.Itoa(int(SignedMurmur2([]byte(key)))))
			}
			for _, partitions := range []int{3, 6, 7, 12, 100} {
				got = append(got, strconv.Itoa(rule.Partition([]byte(key), partitions)))
			}
			if strings.Join(got, "\t") != want {
				t.Errorf("%s of %q: got %v, want %s", rule, key, got, want)
			}
		}
	}
}
