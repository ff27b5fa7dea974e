package tools

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
)

const maxHashedKeys = 100_000

func simHashTool() tool {
	return tool{
		name: "hash", summary: "Show where each client puts some keys, and which of them growth moves",
		usage: "[FLAG]… [KEY]…   (with no KEY, one key on each line of input)",
		flags: simFlags(`
			--partitions N  how many partitions the topic has (default 3)
			--to M          also show where the keys go once it has M`),
		instant: true, takesWords: true, run: runSimHash,
	}
}

func runSimHash(c *call) error {
	f := c.flags
	from := int(wholeNumber(f, "partitions", 3, 1, broker.MaxPartitions))
	to := int(wholeNumber(f, "to", int64(from), 1, broker.MaxPartitions))
	keys, err := keysToHash(c)
	if err != nil {
		return err
	}
	clients := partitioner.Clients()
	columns, moved := []column{growing("KEY", 8)}, make([]int, len(clients))
	for _, client := range clients {
		columns = append(columns, growing(strings.ToUpper(client.Name), len(client.Name)+1))
	}
	columns[len(clients)] = fixed(columns[len(clients)].title, 0)
	var rows [][]any
	for _, key := range keys {
		row := []any{key}
		for i, client := range clients {
			before, placed := client.Place([]byte(key), from)
			after, _ := client.Place([]byte(key), to)
			cell := strconv.Itoa(before)
			if !placed {
				cell = "any"
			} else if before != after {
				cell += "->" + strconv.Itoa(after)
				moved[i]++
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	if f.Has("to") {
		row := []any{"moved"}
		for _, count := range moved {
			row = append(row, fmt.Sprintf("%d/%d", count, len(keys)))
		}
		rows = append(rows, row)
	}
	c.Charge(20 * len(rows))
	c.printTable(columns, rows)
	return nil
}

func keysToHash(c *call) ([]string, error) {
	keys := slices.Clone(c.flags.Words)
	if err := c.flags.Err(); err != nil || len(keys) > 0 {
		return keys, err
	}
	input := bufio.NewScanner(c.Stdin)
	for bytes := 0; input.Scan(); {
		if bytes += len(input.Bytes()); len(keys) == maxHashedKeys || bytes > maxLineBytes {
			return nil, note.New("limit-keys", maxHashedKeys, maxLineBytes>>20)
		}
		keys = append(keys, input.Text())
	}
	if input.Err() != nil {
		return nil, terse("a key is longer than 64 KiB")
	}
	if len(keys) == 0 {
		return nil, cli.Usage("give some keys, such as: sim hash order-1 order-2")
	}
	return keys, nil
}
