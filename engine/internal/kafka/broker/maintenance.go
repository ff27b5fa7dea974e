package broker

import (
	"time"

	"kafka-playground/engine/internal/clock"
)

// NextSweep is when retention runs next, whether or not it will find anything.
func (c *Cluster) NextSweep() time.Duration { return c.sweeper.RoundAfter(0) }

func (c *Cluster) sweep() {
	c.eachPartition(func(p *Partition) {
		p.Sweep(c.Clock.UnixMilli())
		c.sweeper.Schedule(clock.FromUnixMilli(p.NextExpiry()))
	})
}

// bookSweep makes sure that retention looks at a partition that has just grown.
func (c *Cluster) bookSweep(p *Partition) {
	if p.topic.logConfig.RetentionBytes >= 0 {
		c.sweeper.Schedule(0)
	} else {
		c.sweeper.Schedule(clock.FromUnixMilli(p.NextExpiry()))
	}
}

func (c *Cluster) clean() {
	c.eachPartition(func(p *Partition) {
		now := c.Clock.UnixMilli()
		c.Clock.Charge(3 * int(p.Compact(now)))
		c.cleaner.Schedule(clock.FromUnixMilli(p.NextCleaning(now)))
	})
}

func (c *Cluster) eachPartition(visit func(*Partition)) {
	for _, t := range c.Topics() {
		for _, p := range t.Partitions {
			visit(p)
		}
	}
	c.Clock.Charge(c.partitions)
}
