package sim

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
)

// retryPause is how long a partition rests before its failed record comes again.
const retryPause = time.Second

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
			--fail TEXT                 the work fails on a value that contains this
			--on-error ACTION           what follows: crash (default), skip, retry or dead-letter=TOPIC
			--output TOPIC              write a record there for each one processed
			--transactional-id ID       commit each batch's output and offsets in one transaction
			--share                     join a share group: acknowledge each record, and commit no offsets
			-X KEY=VALUE                a setting of the consumer, or of the output's producer; may be repeated`),
		Release2Flags: []string{"fail", "on-error", "output", "transactional-id", "share"},
		Run:           runConsume,
	}
}

// service is a consumer whose work takes time.
type service struct {
	*tool.Consumer
	handler *handler
	commit  string
	// limit is -1 for no end.
	limit int64
	// worked is the time that the batch in hand has spent in the handler.
	worked time.Duration
}

func runConsume(c *tool.Call) error {
	f := c.Flags
	topics := strings.Split(strings.Join(f.All("topic"), ","), ",")
	f.Refuse(slices.Contains(topics, ""), "--topic is required")
	required(f, "group")
	s := &service{commit: choice(f, "commit", "auto", "before", "after"), limit: wholeNumber(f, "count", -1, 0, maxCount)}
	s.handler = readHandler(c)
	s.handler.Count = max(s.limit, 0)
	if s.limit < 0 && c.InBackground() {
		s.handler.StartAgain = c.StartAgain
	}
	for _, topic := range topics {
		if topic == kafka.OffsetsTopic || kafka.IsInternal(topic) && c.Rules >= rules.Release2 {
			f.Fail(kafka.ErrInternalTopic(topic))
		}
	}
	f.Refuse(f.Has("transactional-id") && f.Has("commit"),
		"--commit does not go with --transactional-id, whose transactions commit the offsets")
	if err := f.Err(); err != nil {
		return err
	}
	if f.Has("on-error") && !f.Has("fail") {
		c.Note(note.New("on-error-unused"))
	}
	if f.Has("share") {
		return s.consumeShares(topics)
	}
	if err := s.connect(); err != nil {
		return err
	}
	err := s.run(topics)
	c.Errorf("Processed %s.\n", counted(s.Processed, "record"))
	return err
}

func (s *service) run(topics []string) error {
	c := s.Call
	if t := s.Program.Transactions; t != nil {
		if err := c.UntilSignal(t.Init); err != nil {
			s.handler.close()
			return err
		}
	}
	s.Join(topics...)
	s.EndIfUnattended(s.limit >= 0)
	return s.Run(func() error {
		err := c.UntilSignal(s.serve)
		s.handler.close()
		return err
	})
}

func (s *service) connect() error {
	c := s.handler.call
	users, err := s.handler.connect()
	if err != nil {
		return err
	}
	own := map[string]string{
		"client.id": "sim-consume", "group.id": c.Flags.String("group"), "auto.offset.reset": "earliest",
	}
	if s.handler.Transactions != nil {
		s.commit, own["isolation.level"] = "", "read_committed"
		c.RememberAsProducer(s.handler.Transactions.Config.ID)
	} else if users["enable.auto.commit"] == "" {
		s.commit = c.Setting("--commit", s.commit)
	}
	own["enable.auto.commit"] = strconv.FormatBool(s.commit == "auto")
	s.Consumer, err = c.NewJavaConsumer(own, users)
	if err != nil {
		return err
	}
	s.Config.CommitsBefore, s.Config.CommitsAfter = s.commit == "before", s.commit == "after"
	s.Program, s.Config.CommitsInTransaction = s.handler.ConsumerProgram, s.handler.Transactions != nil
	return nil
}

func (s *service) serve() (err error) {
	process := func() { err = s.processBatch() }
	if s.Program.Transactions != nil {
		process = func() { err = s.processInTransaction() }
	}
	for s.Processed != s.limit && err == nil {
		if err := s.Fill(clock.Never); err != nil {
			return err
		}
		if wanted := s.limit - s.Processed; s.limit >= 0 && int64(len(s.Unprocessed())) > wanted {
			s.Rewind(int(wanted))
		}
		began := s.Call.Now()
		s.worked = 0
		s.Process.Shield(process)
		s.Program.BatchCost = s.Call.Now() - began - s.worked
	}
	return err
}

// processBatch waits for the output before any commit can cover its input. So a crash repeats output, and loses none.
func (s *service) processBatch() error {
	s.commitIf("before")
	thrown, sendErr := s.handleRecords()
	if err := cmp.Or(sendErr, s.handler.flush()); err != nil {
		s.StartOver()
		return err
	}
	if thrown == nil {
		s.commitIf("after")
	}
	return thrown
}

// handleRecords stops at an exception that --on-error lets through, or when a producer refuses a record.
func (s *service) handleRecords() (thrown, sendErr error) {
	c, h := s.Call, s.handler
	for len(s.Unprocessed()) > 0 && thrown == nil && sendErr == nil {
		d := &s.Unprocessed()[0]
		work := max(h.WorkFor(d.Partition), clock.Tick)
		began := c.Now()
		s.WorkUntil(c.In(work))
		c.Sleep(work)
		s.worked += c.Now() - began
		if h.fails(&d.Record) {
			thrown, sendErr = s.recordFailed(d)
		} else {
			s.FinishRecord()
			sendErr = h.succeeded(d.TopicPartition, &d.Record)
		}
		c.Progress()
		if work == clock.Tick && len(s.Unprocessed()) > 0 && h.onlyCounts() {
			s.finishPlainRecords()
		}
	}
	return thrown, sendErr
}

// finishPlainRecords gives the same result as taking them one by one, and is much faster.
func (s *service) finishPlainRecords() {
	count := s.FinishPlain()
	s.Processed += int64(count)
	s.worked += time.Duration(count) * clock.Tick
	s.Call.Progress()
}

func (s *service) recordFailed(d *client.Delivery) (thrown, sendErr error) {
	s.HandlerFailed()
	err := s.handler.failed(d.TopicPartition, &d.Record)
	switch s.Program.OnError {
	case client.Crash:
		return err, nil
	case client.Retry:
		s.RetryRecord(retryPause)
	default:
		s.Skip()
	}
	return nil, err
}

// commitIf logs a failed commit, and polling goes on.
func (s *service) commitIf(moment string) {
	if s.commit != moment {
		return
	}
	if err := s.Commit(); err != nil {
		s.handler.warn("Commit failed", err)
		if java.Is(err, java.CommitFailedException) {
			s.Call.Hint(note.New("hint-commit-failed", s.Name(), s.Config.Group))
		}
	}
}
