package java

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// ParseDuration is Duration.parse, for ISO-8601's PnDTnHnMn.nS. It gives milliseconds.
func ParseDuration(s string) (int64, error) {
	const number = `([-+]?\d+)`
	m := regexp.MustCompile(`(?i)^([-+]?)P(?:` + number + `D)?(T(?:` + number + `H)?(?:` + number +
		`M)?(?:([-+]?\d+(?:[.,]\d{0,9})?)S)?)?$`).FindStringSubmatch(s)
	if m == nil || len(m[3]) == 1 || m[2]+m[3] == "" {
		return 0, Throw("java.time.format.DateTimeParseException", "Text cannot be parsed to a Duration")
	}
	millis := 0.0
	for i, unit := range []float64{86400e3, 0, 3600e3, 60e3, 1e3} {
		n, _ := strconv.ParseFloat(strings.Replace(m[i+2], ",", ".", 1), 64) // a missing part is 0
		millis += float64(n * unit)
	}
	if m[1] == "-" {
		millis = -millis
	}
	return int64(math.Round(min(max(millis, -1e18), 1e18))), nil
}
