package kafka

import (
	"strconv"

	"kafka-playground/engine/internal/clock"
)

// ClusterID is what every node's folder was formatted with.
const ClusterID = "a2Fma2EtcGxheWdyb3VuZA"

// LogDir is the folder in which a broker keeps its files.
func LogDir(id int) string { return "/var/lib/kafka/" + strconv.Itoa(id) }

// DirectoryID is the random id that a node's folder got when it was formatted.
func DirectoryID(node int) string { return clock.RandomOf(uint64(node), "directory").KafkaID() }
