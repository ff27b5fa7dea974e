package controller

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
)

// registration is what the controller knows of a broker. The zero value is one that is active.
type registration struct {
	fenced, shuttingDown bool
	// overrides are the settings that were given while the cluster ran. A change replaces them.
	overrides map[string]string
}

// IsFenced reports whether the controller has given up on a broker.
func (c *Controller) IsFenced(broker int) bool { return c.brokers[broker].fenced }

// IsActive reports whether a broker may lead, and be in an ISR.
func (c *Controller) IsActive(broker int) bool {
	return !c.brokers[broker].fenced && !c.brokers[broker].shuttingDown
}

// Unfenced lists the brokers that clients are told of.
func (c *Controller) Unfenced() []int { return slices.DeleteFunc(kafka.AllBrokers(), c.IsFenced) }

func (c *Controller) active(brokers []int) []int {
	inactive := slices.DeleteFunc(kafka.AllBrokers(), c.IsActive)
	return without(brokers, inactive...)
}

// BeginShutdown moves a broker's leaderships to others, and takes it out of every ISR.
func (c *Controller) BeginShutdown(broker int) {
	c.brokers[broker].shuttingDown = true
	c.removeFromISRs(broker)
}

// Fence does the same to a broker that has ended, or whose session has.
func (c *Controller) Fence(broker int) {
	c.brokers[broker].fenced = true
	c.removeFromISRs(broker)
}

func (c *Controller) removeFromISRs(broker int) {
	c.eachPartition(func(t *Topic, i int) {
		if change := c.beginChange(t, i); slices.Contains(change.ISR, broker) {
			change.ISR = without(change.ISR, broker)
			change.finish()
		}
	})
}

// Register starts a fenced broker's next life. After an unclean end it may have lost what was
// not flushed, so it is no longer an eligible leader.
func (c *Controller) Register(broker int, endedCleanly bool) {
	c.brokers[broker].shuttingDown = false
	if endedCleanly {
		return
	}
	c.eachPartition(func(t *Topic, i int) {
		if change := c.beginChange(t, i); slices.Contains(change.ELR, broker) {
			change.ELR = without(change.ELR, broker)
			change.finish()
		}
	})
}

// Unfence lets a broker lead what is offline, if it may. The rest it gets back by catching up.
func (c *Controller) Unfence(broker int) {
	c.brokers[broker].fenced = false
	c.electForOffline()
}

func (c *Controller) eachPartition(visit func(t *Topic, partition int)) {
	for _, name := range c.TopicNames() {
		t := c.topics[name]
		for i := range t.Partitions {
			visit(t, i)
		}
		c.clock.Charge(5 * len(t.Partitions))
	}
}
