package script

import "testing"

// The check ignores how a route's commands end, so one that the tools refuse would be a route never tried.
func TestTheToolsTakeEveryRoute(t *testing.T) {
	const topic = "kafka-topics.sh --bootstrap-server b:9092 --create --topic t --partitions 2 --replication-factor "
	const shop = "sim produce --topic t --rate 1 &\nsleep 15\n"
	for name, setup := range map[string]string{
		"services":      topic + "3 --config cleanup.policy=compact,delete\nsim consume --topic t --group 'g;1' -X max.poll.records=2 &\n" + shop,
		"a crash":       topic + "3\nsim consume --topic t --group g &\n" + shop + "kill -9 %1; sleep 1",
		"a share group": topic + "3\nsim consume --topic t --group g --share &\n" + shop,
		"a broker down": topic + "3\nsim consume --topic t --group g &\n" + shop + "sim broker stop 1; sleep 15",
	} {
		o := read(setup)
		start, _ := runTo(o, 0)
		routes := survey(start.playground, nil).routes()
		start.playground.Close()
		if len(routes) < 20 {
			t.Errorf("%s: only %d routes", name, len(routes))
		}
		for _, route := range routes {
			r, _ := runTo(o, 0)
			for _, outcome := range r.runBlock(blockOf(route.commands)).outcomes {
				if fault := outcome.fault(); fault != "" {
					t.Errorf("%s:\n%s\n%s%s", name, route.commands, fault, outcome.details())
				}
			}
			r.playground.Close()
		}
	}
}
