package sim

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/tool"
)

func consumeTool() tool.Spec {
	return tool.Spec{
		Name: "consume", Summary: "Run a service that takes time for each record",
		Usage: "--topic NAME --group ID [FLAG]…",
		Flags: flagsWithHelp(`
			--topic NAME                required; may be repeated, or a list with commas
			--group ID                  required
			--count N                   stop after this many records; without it, run until stopped
			--work DURATION             how long each record takes, such as 200ms (default 0)
			--slow PARTITION=DURATION   how long a record of one partition takes; may be repeated
			--commit auto|before|after  commit every few seconds (default), or before or after the work on each polled batch
			-X KEY=VALUE                a consumer setting, such as max.poll.records=5; may be repeated`),
		Run: runConsume,
	}
}

// service is a consumer whose work takes time.
type service struct {
	*tool.Consumer
	commit string
	// limit is -1 for no end.
	limit int64
	work  time.Duration
	slow  map[int]time.Duration
}

func runConsume(c *tool.Call) error {
	f := c.Flags
	topics := strings.Split(strings.Join(f.All("topic"), ","), ",")
	f.Refuse(slices.Contains(topics, ""), "--topic is required")
	required(f, "group")
	s := &service{
		commit: choice(f, "commit", "auto", "before", "after"), limit: wholeNumber(f, "count", -1, 0, maxCount),
		work: duration(f, "work", f.StringOr("work", "0")), slow: map[int]time.Duration{},
	}
	for _, pair := range f.All("slow") {
		number, text, found := strings.Cut(pair, "=")
		partition, err := strconv.Atoi(number)
		f.Refuse(!found || err != nil || partition < 0, "--slow takes PARTITION=DURATION, such as 1=2s, not '%s'", pair)
		s.slow[partition] = duration(f, "slow", text)
	}
	own := map[string]string{
		"client.id": "sim-consume", "group.id": f.String("group"), "auto.offset.reset": "earliest",
		"enable.auto.commit": strconv.FormatBool(s.commit == "auto"),
	}
	if slices.Contains(topics, kafka.OffsetsTopic) {
		f.Fail(kafka.ErrOffsetsTopic())
	}
	err := f.Err()
	if err == nil {
		s.Consumer, err = c.NewJavaConsumer(own, f.Properties("X"))
	}
	if err != nil {
		return err
	}
	s.Config.CommitsBefore, s.Config.CommitsAfter = s.commit == "before", s.commit == "after"
	s.Program.Work, s.Program.Slow, s.Program.Count = s.work, s.slow, max(s.limit, 0)
	if s.limit < 0 && c.InBackground() {
		s.Program.StartAgain = c.StartAgain
	}
	s.Join(topics...)
	s.EndIfUnattended(s.limit >= 0)
	err = s.Run(s.serve)
	c.Errorf("Processed %d records.\n", s.Processed)
	return err
}

func (s *service) serve() error {
	for s.Processed != s.limit {
		if err := s.Fill(clock.Never); err != nil {
			return err
		}
		if wanted := s.limit - s.Processed; s.limit >= 0 && int64(len(s.Unprocessed())) > wanted {
			s.Rewind(int(wanted))
		}
		s.Process.Shield(s.processBatch)
	}
	return nil
}

func (s *service) processBatch() {
	c := s.Call
	s.commitIf("before")
	for len(s.Unprocessed()) > 0 {
		d := &s.Unprocessed()[0]
		work, slow := s.slow[d.Partition]
		if !slow {
			work = s.work
		}
		work = max(work, clock.Tick)
		s.WorkUntil(c.In(work))
		c.Sleep(work)
		if c.Interactive {
			c.Printf("%s@%d %s\n", d.TopicPartition, d.Offset, note.Excerpt(d.Value))
		}
		s.FinishRecord()
		c.Progress()
	}
	s.commitIf("after")
}

// commitIf logs a failed commit, and polling goes on.
func (s *service) commitIf(moment string) {
	if s.commit != moment {
		return
	}
	if err := s.Commit(); err != nil {
		s.Call.Log4j("WARN", "sim consume", "Commit failed", err)
		if java.Is(err, java.CommitFailedException) {
			s.Call.Hint(note.New("hint-commit-failed", s.Name(), s.Config.Group))
		}
	}
}
