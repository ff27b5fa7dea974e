package client

import (
	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/protocol"
)

// coordinatorFinder is how a consumer finds its group's coordinator, and finds it again when it moves.
type coordinatorFinder struct {
	// coordinator is the group's broker, or 0 while that is not known.
	coordinator          int
	everFound, isFinding bool
	// failures counts the tries since a coordinator last answered.
	failures  int
	findTimer *clock.Timer
	// onFound is the requests that wait for a coordinator.
	onFound []func()
}

func (c *Consumer) findCoordinator() {
	c.isFinding = true
	request := &protocol.FindCoordinator{Group: c.Config.Group}
	c.network.Send(c.anyBroker(), request, func() {
		c.isFinding = false
		if protocol.Failure(request, request.Response.Err) != nil || !c.network.Ready(request.Response.Coordinator) {
			c.findCoordinatorSoon()
			return
		}
		if c.failures > 0 {
			c.Process.Wake()
		}
		waiting := c.onFound
		c.coordinator, c.everFound, c.onFound = request.Response.Coordinator, true, nil
		for _, send := range waiting {
			send()
		}
	})
}

func (c *Consumer) findCoordinatorSoon() {
	c.coordinator = 0
	if c.isFinding {
		return
	}
	if c.findTimer == nil {
		c.findTimer = c.Process.NewTimer(c.findCoordinator)
	}
	c.isFinding = true
	c.failures++
	c.findTimer.After(c.backoff(c.failures))
}

// tryCoordinator sends a request once, if a coordinator is known. The refusal is the Err of its
// response. If done gets an error that isUnavailable, the consumer is looking for the coordinator again.
func (c *Consumer) tryCoordinator(request protocol.Request, refusal *error, done func(error)) {
	if c.coordinator == 0 {
		c.findCoordinatorSoon()
		done(protocol.CoordinatorNotAvailable.Err())
		return
	}
	c.network.Send(c.coordinator, request, func() {
		err := protocol.Failure(request, *refusal)
		if isUnavailable(err) {
			c.findCoordinatorSoon()
		} else {
			c.failures = 0
		}
		done(err)
	})
}

// askCoordinator sends a request again after each move of the coordinator, as long as it isWanted.
func (c *Consumer) askCoordinator(request protocol.Request, refusal *error, isWanted func() bool, answered func()) {
	c.tryCoordinator(request, refusal, func(err error) {
		if !isUnavailable(err) {
			answered()
			return
		}
		c.onFound = append(c.onFound, func() {
			if isWanted() {
				c.askCoordinator(request, refusal, isWanted, answered)
			}
		})
	})
}
