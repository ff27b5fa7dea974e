package tutorial

import (
	"cmp"
	"strings"
)

// serversFolder has a folder for each server, named by its number.
const serversFolder = "/var/lib/kafka"

// DataFolder says in which server's folder a clean, absolute path is, and gives the rest of it. The folders
// that tutorials name are those of the server that the shell has entered, or else of the first.
func DataFolder(path string, entered int) (server int, rest string, ok bool) {
	if !strings.HasPrefix(path, "/var/") && !strings.HasPrefix(path, "/tmp/k") {
		return 0, "", false
	}
	for i, folder := range []string{
		serversFolder + "/1", serversFolder + "/2", serversFolder + "/3",
		serversFolder + "/data", "/tmp/kraft-combined-logs", "/tmp/kafka-logs",
	} {
		if rest, ok := strings.CutPrefix(path+"/", folder+"/"); ok && i < 3 {
			return i + 1, strings.TrimSuffix(rest, "/"), true
		} else if ok {
			return cmp.Or(entered, 1), strings.TrimSuffix(rest, "/"), true
		}
	}
	return 0, "", false
}

// IsDataFolder reports whether a path is a server's whole folder, which tutorials end by deleting.
func IsDataFolder(path string) bool {
	_, rest, ok := DataFolder(path, 0)
	return ok && rest == ""
}

// OnTheWayToData lists a folder above the servers' own, or returns nil. The root and /tmp list nothing
// new, so that a script's patterns match what they always did.
func OnTheWayToData(path string) []string {
	switch path {
	case "/var":
		return []string{"lib"}
	case "/var/lib":
		return []string{"kafka"}
	case serversFolder:
		return []string{"1", "2", "3"}
	}
	return nil
}
