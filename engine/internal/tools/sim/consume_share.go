package sim

import (
	"cmp"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
)

// consumeShares is `sim consume --share`. It leaves the group's settings alone, so a new group starts at the end.
func (s *service) consumeShares(topics []string) error {
	c := s.handler.call
	users, err := s.handler.connect()
	if err != nil {
		return err
	}
	c.Flags.Refuse(s.handler.Transactions != nil || c.Flags.Has("commit"),
		"--share goes with neither --commit nor --transactional-id, since a share consumer acknowledges each record")
	_, hasMode := users["share.acknowledgement.mode"]
	c.Flags.Refuse(hasMode, "share.acknowledgement.mode cannot be set, since --share is always explicit")
	if err := c.Flags.Err(); err != nil {
		return err
	}
	own := map[string]string{"client.id": "sim-consume", "group.id": c.Flags.String("group")}
	s.Consumer, err = c.NewShareConsumer(own, users)
	if err != nil {
		return err
	}
	s.Program, s.Config.CommitsAfter = s.handler.ConsumerProgram, true
	s.Program.Acknowledge = protocol.Accept
	s.Join(topics...)
	s.EndIfUnattended(s.limit >= 0)
	err = s.Run(func() error {
		err := c.UntilSignal(s.serveShares)
		s.handler.close()
		return err
	})
	c.Errorf("Processed %s.\n", counted(s.Processed, "record"))
	return err
}

func (s *service) serveShares() (err error) {
	for s.Processed != s.limit && err == nil {
		if err := s.Fill(clock.Never); err != nil {
			return err
		}
		s.Process.Shield(func() { err = s.processShares() })
	}
	return err
}

// processShares acknowledges no record before its output is written.
func (s *service) processShares() error {
	for len(s.Unprocessed()) > 0 {
		if err := s.processShare(&s.Unprocessed()[0]); err != nil {
			return cmp.Or(err, s.releaseIfUnwritten())
		}
	}
	if err := s.releaseIfUnwritten(); err != nil {
		return err
	}
	if err := s.Share.Commit(); err != nil {
		s.handler.warn("Acknowledgement failed", err)
		if protocol.CodeOf(err) == protocol.InvalidRecordState {
			s.Call.Hint(note.New("hint-share-ack-failed", s.Name(), s.Config.Group))
		}
	}
	return nil
}

func (s *service) releaseIfUnwritten() error {
	err := s.handler.flush()
	if err != nil {
		s.Share.ReleaseAll()
	}
	return err
}

func (s *service) processShare(d *client.Delivery) error {
	c, h, how := s.Call, s.handler, protocol.Release
	if s.Processed == s.limit {
		s.Share.Acknowledge(d, how)
		s.Skip()
		return nil
	}
	work := max(h.WorkFor(d.Partition), clock.Tick)
	s.WorkUntil(c.In(work))
	c.Sleep(work)
	c.Progress()
	if !h.fails(&d.Record) {
		s.FinishRecord()
		err := h.succeeded(d.TopicPartition, &d.Record)
		if err == nil {
			s.Share.Acknowledge(d, protocol.Accept)
		}
		return err
	}
	s.HandlerFailed()
	if err := h.failed(d.TopicPartition, &d.Record); err != nil {
		return err
	}
	if h.OnError != client.Retry {
		how = protocol.Reject
	}
	s.Share.Acknowledge(d, how)
	s.Skip()
	return nil
}
