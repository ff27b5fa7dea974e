package sim

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

const maxHashedKeys = 100_000

func hashTool() tool.Spec {
	return tool.Spec{
		Name: "hash", Summary: "Show where each client puts some keys, and which of them growth moves",
		Usage: "[FLAG]… [KEY]…   (with no KEY, one key on each line of input)",
		Flags: flagsWithHelp(`
			--partitions N  how many partitions the topic has (default 3)
			--to M          also show where the keys go once it has M`),
		Instant: true, TakesWords: true, Run: runHash,
	}
}

func runHash(c *tool.Call) error {
	f := c.Flags
	from := int(wholeNumber(f, "partitions", 3, 1, kafka.MaxPartitions))
	to := int(wholeNumber(f, "to", int64(from), 1, kafka.MaxPartitions))
	keys, err := keysToHash(c)
	if err != nil {
		return err
	}
	clients := partitioner.Clients()
	columns, moved := []tool.Column{tool.Growing("KEY", 8)}, make([]int, len(clients))
	for _, client := range clients {
		columns = append(columns, tool.Growing(strings.ToUpper(client.Name), len(client.Name)+1))
	}
	columns[len(clients)] = tool.Fixed(strings.ToUpper(clients[len(clients)-1].Name), 0) // no padding at the end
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
	c.PrintTable(columns, rows)
	return nil
}

func keysToHash(c *tool.Call) ([]string, error) {
	keys := slices.Clone(c.Flags.Words)
	if err := c.Flags.Err(); err != nil || len(keys) > 0 {
		return keys, err
	}
	input := bufio.NewScanner(c.Stdin)
	for bytes := 0; input.Scan(); {
		bytes += len(input.Bytes())
		if len(keys) == maxHashedKeys || bytes > tool.MaxLineBytes {
			return nil, note.New("limit-keys", maxHashedKeys, tool.MaxLineBytes>>20)
		}
		keys = append(keys, input.Text())
	}
	if input.Err() != nil {
		return nil, tool.PlainError("a key is longer than 64 KiB")
	}
	if len(keys) == 0 {
		return nil, cli.Usage("give some keys, such as: sim hash order-1 order-2")
	}
	return keys, nil
}
