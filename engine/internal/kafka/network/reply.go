package network

import (
	"reflect"

	"kafka-playground/engine/internal/kafka/protocol"
)

// Reply is the way back to the client that sent a request. The methods that every request calls take a pointer,
// because a copy is slow in WebAssembly.
type Reply struct {
	connection *connection
	life       int
	// request is the client's, and handled is the broker's. They are the same on a healthy link.
	request, handled protocol.Request
	answered         func()
	isLate           bool
}

// IsClosed reports whether the connection has closed. The broker must then leave the request alone.
func (r *Reply) IsClosed() bool { return r.life != r.connection.life }

// OnClose has the broker told when the connection, which must be open, has closed for any reason.
func (r Reply) OnClose(action func()) { r.connection.onClose = append(r.connection.onClose, action) }

func (r *Reply) detach() { r.handled = copyOf(r.request) }

// deliver hands the request to the broker, unless it has to wait its turn.
func (r *Reply) deliver() {
	produce, isProduce := r.handled.(*protocol.Produce)
	if isProduce && !r.IsClosed() && !r.connection.produces.admit(r, produce.Round) {
		return
	}
	r.trace(r.handled, false)
	r.connection.port.server.Handle(r.handled, *r)
}

// discard is for a request that no broker will see.
func (r Reply) discard() {
	if produce, ok := r.handled.(*protocol.Produce); ok {
		produce.Receipt.Finish(nil)
	}
}

// Send tells the client that the request's Response is filled in.
func (r *Reply) Send() {
	if conn := r.connection; r.isLate || !conn.isInstant(&conn.answers) {
		r.SendLater()
	} else if r.leave() {
		r.arrive()
	}
}

// Later returns a reply whose Send is SendLater.
func (r Reply) Later() Reply {
	r.isLate = true
	return r
}

// SendLater is Send for a broker in the middle of other work, which the client must not enter.
// It is also apart from Send so that only a delayed reply is moved to the heap.
func (r Reply) SendLater() {
	conn := r.connection
	conn.port.whenAwake(func() {
		if conn.port.state == Closed || !r.leave() {
			return
		}
		conn.delay(&conn.answers, conn.client.process.NewTimer, func() {
			if !r.IsClosed() {
				r.arrive()
				conn.client.process.Wake()
			}
		})
	})
}

// leave reports whether the answer gets on its way.
func (r *Reply) leave() bool {
	if r.IsClosed() {
		return false
	}
	if produce, ok := r.handled.(*protocol.Produce); ok {
		r.connection.produceAnswered(produce)
	}
	return !r.connection.produces.isBroken
}

func (r *Reply) arrive() {
	status := r.request.Status()
	if status.Tracked {
		r.connection.stopWaitingFor(r.request)
	}
	if r.handled != r.request {
		reflect.ValueOf(r.request).Elem().Set(reflect.ValueOf(r.handled).Elem())
	}
	*status = protocol.Status{}
	r.trace(r.request, true)
	r.answered()
}

func (r *Reply) trace(request protocol.Request, isAnswer bool) {
	if client := r.connection.client; client.network.Trace != nil {
		client.network.Trace(Message{client.id, r.connection.broker, request, isAnswer})
	}
}
