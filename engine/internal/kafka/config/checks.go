package config

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
)

func atLeast(least int64) check { return between(least, math.MaxInt64) }

func between(least, most int64) check {
	return func(value string) (string, string) {
		switch n, _ := strconv.ParseFloat(value, 64); {
		case n < float64(least):
			return value, "Value must be at least " + strconv.FormatInt(least, 10)
		case n > float64(most):
			return value, "Value must be no more than " + strconv.FormatInt(most, 10)
		}
		return "", ""
	}
}

func oneOf(choices ...string) check {
	return func(value string) (string, string) {
		if slices.Contains(choices, value) {
			return "", ""
		}
		return value, "String must be one of: " + strings.Join(choices, ", ")
	}
}

func oneOfAnyCase(choices ...string) check {
	return func(value string) (string, string) {
		if slices.Contains(choices, strings.ToUpper(value)) {
			return "", ""
		}
		return value, "String must be one of (case insensitive): " + strings.Join(choices, ", ")
	}
}

func each(item check) check {
	return func(value string) (string, string) {
		for _, v := range splitList(value) {
			if culprit, reason := item(v); reason != "" {
				return culprit, reason
			}
		}
		return "", ""
	}
}

func nonEmpty(value string) (string, string) {
	if value == "" {
		return "", "String must be non-empty"
	}
	return "", ""
}

func gzipLevel(value string) (string, string) {
	if n, _ := strconv.Atoi(value); n == -1 || n >= 1 && n <= 9 {
		return "", ""
	}
	return value, "Value must be between 1 and 9 or equal to -1"
}

func replicaList(name string) check {
	return func(value string) (string, string) {
		if regexp.MustCompile(`^(\*|(\d+:\d+)?(,(\d+:\d+)?)*)$`).MatchString(value) {
			return "", ""
		}
		return "[" + strings.ReplaceAll(value, ",", ", ") + "]", name + " must be the literal '*' or a list of " +
			"replicas in the following format: [partitionId]:[brokerId],[partitionId]:[brokerId],..."
	}
}

// ByDuration starts the auto.offset.reset value that goes back by a duration.
const ByDuration = "by_duration:"

func resetPolicy(value string) (string, string) {
	if value == "earliest" || value == "latest" || value == "none" {
		return "", ""
	}
	if duration, ok := strings.CutPrefix(value, ByDuration); ok {
		if millis, err := java.ParseDuration(duration); err == nil && millis >= 0 {
			return "", ""
		}
	}
	return value, "Invalid value `" + value + "` for configuration auto.offset.reset. " +
		"The value must be either 'earliest', 'latest', 'none' or of the format 'by_duration:<PnDTnHnMn.nS.>'."
}
