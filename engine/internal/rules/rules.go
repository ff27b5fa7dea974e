// Package rules lists what each rules level changes.
//
// A journal is shell text, so a command that one release skipped or refused must do the same
// when a later release replays it. Each journal therefore says under which level it ran.
//
// Only the edges read the level: the table of programs, the tutorial lines that the shell
// skips, and the tools' flags and settings. The Kafka model never does. It behaves the same
// under every level, and an old level only keeps a command from reaching what is new.
package rules

// Level is a version of what commands do. A level may change until it is released, and never after.
type Level int

const (
	// Release1 is released. The frozen corpus holds what it does.
	Release1 Level = 1

	// Release2 is not released yet. Under it:
	//   - brokers can fail, through `sim broker`, `sim net`, `sim chaos` and the container commands;
	//   - `sim audit --topic`, the facts on replicas, clients and contents, and the operators' tools exist;
	//   - the brokers' folders exist, and __consumer_offsets can be read;
	//   - a producer waits when its batches fill buffer.memory;
	//   - transactions, share groups, and the flags of `sim consume` for failures and output exist;
	//   - `sim capacity` and `sim produce --hot` exist;
	//   - kafka-configs.sh takes groups;
	//   - the Java tools read patterns by Java's rules, and headers.separator and --payload-delimiter are patterns;
	//   - a ratio is read as Java's double, and synonyms show parsed values;
	//   - max-timestamp finds a deleted record in a remaining segment;
	//   - reset files are quoted and read as CSV, and several groups are reset in Kafka's order;
	//   - the line reader's topic overrules --topic, and a consumer of --partition can auto-commit;
	//   - pasted lines reach a producer whatever its pod or container is called;
	//   - `docker run -d` makes a container without --name too, and a skipped `-f -` reads its input;
	//   - `sim diagnose` exists, and a pasted table goes to it;
	//   - kcat has librdkafka's settings, commits, subscriptions and batches, and reads its flags as the real one does;
	//   - all terminals draw $RANDOM and /dev/urandom from one stream, the one that a widget's steps had;
	//   - the perf tool's --throughput 0 stops after two records.
	Release2 Level = 2

	// Newest is the level of a new playground.
	Newest = Release2
)
