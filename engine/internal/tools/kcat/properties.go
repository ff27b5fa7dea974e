package kcat

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// propertyTable has a line for each of librdkafka's properties, in the order of its warnings: the name, the
// traits, the rule for a value, and the default if anything here reads it.
//
// The traits are t for a topic's property, C or P for a consumer's or a producer's, D for deprecated,
// U for no longer used, E for experimental, f for a fraction, and s for simulated.
//
// A rule is =NAME for an alias, LOW..HIGH, one|of|these, any,of,these, bool, text, or why nothing is accepted.
//
//go:embed properties.txt
var propertyTable string

type property struct{ name, traits, rule, fallback string }

func properties(yield func(property) bool) {
	for line := range strings.Lines(propertyTable) {
		var p property
		p.name, line, _ = strings.Cut(line[:len(line)-1], " ")
		p.traits, line, _ = strings.Cut(line, " ")
		p.rule, p.fallback, _ = strings.Cut(line, " ")
		if !yield(p) {
			return
		}
	}
}

func (p property) is(traits string) bool { return strings.ContainsAny(p.traits, traits) }

// key tells a topic's property from the client's of the same name.
func (p property) key() string {
	if p.is("t") {
		return "topic." + p.name
	}
	return p.name
}

// findProperty follows an alias.
func findProperty(name string, ofTopic bool) (property, bool) {
	for p := range properties {
		if p.name != name || p.is("t") != ofTopic {
			continue
		}
		if target, isAlias := strings.CutPrefix(p.rule, "="); isAlias {
			return findProperty(target, ofTopic)
		}
		return p, true
	}
	return property{}, false
}

// parse returns a value in the form in which it is kept. Its errors are librdkafka's.
func (p property) parse(value string) (string, error) {
	switch p.rule {
	case "text":
		return p.parseText(strings.TrimLeft(value, spaces))
	case "bool":
		return p.parseBool(value)
	case "pointer":
		return "", p.errorf("Property %q must be set through dedicated .._set_..() function")
	case "internal":
		return "", p.errorf("Internal property %q not settable")
	case "oidc":
		return "", p.errorf(notInBuild + "OAuth/OIDC depends on libcurl and OpenSSL which were not available at build time")
	case "windows":
		return "", p.errorf(notInBuild + "configuration only valid on Windows")
	case "java":
		if p.name == "sasl.jaas.config" {
			return "", plainError("Java JAAS configuration is not supported")
		}
		return "", plainError("Java TrustStores are not supported, use `ssl.ca.location` and a certificate file instead")
	}
	if low, high, isRange := strings.Cut(p.rule, ".."); isRange {
		return p.parseNumber(value, low, high)
	}
	return p.parseChoice(value)
}

const (
	notInBuild   = "Configuration property %q not supported in this build: "
	invalidValue = "Invalid value for configuration property %q"
	emptyValue   = "onfiguration property %q cannot be set to empty value"
)

// errorf has the property's name as its first argument.
func (p property) errorf(format string, args ...any) error {
	return plainError(fmt.Sprintf(format, append([]any{p.name}, args...)...))
}

func (p property) parseText(value string) (string, error) {
	valid := value != ""
	switch p.name {
	case "partitioner":
		hash := strings.TrimSuffix(value, "_random")
		valid = hash == "consistent" || hash == "murmur2" || hash == "fnv1a" || value == "random"
	case "sasl.mechanisms":
		valid = valid && !strings.ContainsAny(value, ", ")
	case "broker.version.fallback":
		valid = valid && !strings.HasPrefix(value, "0.6.") && !strings.HasPrefix(value, "0.7.")
	default:
		return value, nil
	}
	if value == "" {
		value = "(null)"
	}
	if !valid {
		return "", p.errorf(invalidValue+": %s", value)
	}
	return value, nil
}

func (p property) parseBool(value string) (string, error) {
	switch strings.ToLower(value) {
	case "true", "t", "1":
		return "true", nil
	case "false", "f", "0":
		return "false", nil
	case "":
		return "", p.errorf("Bool c" + emptyValue)
	}
	return "", p.errorf("Expected bool value for %q: true or false")
}

// parseNumber ignores whatever follows the number, as C does: 5s is 5.
func (p property) parseNumber(value, lowest, highest string) (string, error) {
	low, high := atoi(lowest), int64(math.MaxInt32)
	if highest != "" {
		high = atoi(highest)
	}
	if p.name == "request.required.acks" && strings.EqualFold(value, "all") {
		value = "-1"
	}
	whole, ok := leadingInt(value, 0)
	number, kind := float64(int32(whole)), "Integer"
	text := strconv.Itoa(int(int32(whole)))
	if p.is("f") {
		number, ok = leadingFloat(value)
		text, kind = strconv.FormatFloat(number, 'g', 6, 64), "Float"
	}
	switch {
	case value == "":
		return "", p.errorf(kind + " c" + emptyValue)
	case !ok:
		return "", p.errorf(invalidValue)
	case number < float64(low) || number > float64(high):
		return "", p.errorf("Configuration property %q value %s is outside allowed range %d..%d\n", text, low, high)
	}
	return text, nil
}

func (p property) parseChoice(value string) (string, error) {
	if value == "" {
		return "", p.errorf("C" + emptyValue)
	}
	choices, items := strings.Split(p.rule, "|"), []string{value}
	isList := len(choices) == 1
	if isList {
		choices, items = strings.Split(p.rule, ","), strings.Split(value, ",")
	}
	for _, item := range items {
		item = strings.TrimLeft(item, spaces)
		if isList && item != "" && (item[0] == '+' || item[0] == '-') {
			item = item[1:]
		}
		value = strings.ToLower(item)
		if item != "" && !slices.Contains(choices, value) {
			return "", p.errorf(`Invalid value "%[2]s" for configuration property %[1]q`, item)
		}
	}
	return value, nil
}
