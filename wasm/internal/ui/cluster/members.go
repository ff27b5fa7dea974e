package cluster

import "kafka-playground/engine"

// Self returns a member's own account of itself, or nil once its process has ended.
func (c *Cluster) Self(group string, member engine.Member) *engine.Consumer {
	if member.PID == 0 {
		return nil
	}
	consumers := c.Consumers()
	for i := range consumers {
		if consumers[i].Group == group && consumers[i].Name == member.Name {
			return &consumers[i]
		}
	}
	return nil
}

// HasGivenUp reports whether a consumer has let go of all its partitions for an eager rebalance.
// The coordinator lists it as their owner until that ends. self may be nil.
func HasGivenUp(self *engine.Consumer) bool {
	return self != nil && self.Protocol == engine.Eager && self.Joining && len(self.Holdings) == 0
}

// InHand returns the record of a topic that a consumer is working on, or nil. self may be nil.
func InHand(self *engine.Consumer, topic string) *engine.InHand {
	if self == nil || self.InHand == nil || self.InHand.Topic != topic {
		return nil
	}
	return self.InHand
}
