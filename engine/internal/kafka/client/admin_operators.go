package client

import "kafka-playground/engine/internal/kafka/protocol"

// ElectLeaders fails as a whole, or returns a result for each partition.
func (a *Admin) ElectLeaders(request protocol.ElectLeaders) ([]protocol.PartitionResult, error) {
	err := a.askAny("electLeaders", &request, nil)
	return request.Response, err
}
