package main

import (
	"fmt"
	"io"

	"kafka-playground/internal/course"
)

const maxScriptBytes = 2 << 20

func readScript(in io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxScriptBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxScriptBytes {
		return "", fmt.Errorf("a script has a limit of %d MiB", maxScriptBytes>>20)
	}
	text, _, err := course.Decode(data)
	return text, err
}
