package client

import "kafka-playground/engine/internal/kafka/protocol"

// ElectLeaders fails as a whole, or returns a result for each partition.
func (a *Admin) ElectLeaders(request protocol.ElectLeaders) ([]protocol.PartitionResult, error) {
	err := a.askAny("electLeaders", &request, nil)
	return request.Response, err
}

// AlterReassignments starts or cancels moves, with a result for each.
func (a *Admin) AlterReassignments(
	targets []protocol.Reassignment, keepReplicationFactor bool,
) []protocol.PartitionResult {
	request := &protocol.AlterPartitionReassignments{Targets: targets, KeepReplicationFactor: keepReplicationFactor}
	if err := a.askAny("alterPartitionReassignments", request, nil); err != nil {
		for _, target := range targets {
			failed := protocol.PartitionResult{TopicPartition: target.TopicPartition, Err: err}
			request.Response = append(request.Response, failed)
		}
	}
	return request.Response
}

// ListReassignments returns the partitions that are moving, in order.
func (a *Admin) ListReassignments() ([]protocol.MovingPartition, error) {
	request := &protocol.ListPartitionReassignments{}
	err := a.askAny("listPartitionReassignments", request, nil)
	return request.Response, err
}

// DescribeLogDir returns a broker's folder. Only that broker can answer.
func (a *Admin) DescribeLogDir(broker int) (protocol.LogDir, error) {
	request := &protocol.DescribeLogDirs{}
	err := a.askBroker("describeLogDirs", broker, request)
	return request.Response, err
}

// DescribeRegistrations returns the cluster's id and all its brokers.
func (a *Admin) DescribeRegistrations() (protocol.ClusterDescription, error) {
	request := &protocol.DescribeCluster{}
	err := a.askAny("listNodes", request, nil)
	return request.Response, err
}

// LiveBrokers lists those that are not fenced.
func (a *Admin) LiveBrokers() (ids []int, err error) {
	cluster, err := a.DescribeRegistrations()
	for _, broker := range cluster.Brokers {
		if !broker.Fenced {
			ids = append(ids, broker.ID)
		}
	}
	return ids, err
}

// DescribeQuorum returns the state of the metadata log.
func (a *Admin) DescribeQuorum() (protocol.Quorum, error) {
	request := &protocol.DescribeQuorum{}
	err := a.askAny("describeMetadataQuorum", request, nil)
	return request.Response, err
}

// DescribeBrokerConfigs returns all of a broker's settings. Only that broker can answer.
func (a *Admin) DescribeBrokerConfigs(broker int) ([]protocol.BrokerSetting, error) {
	request := &protocol.DescribeBrokerConfigs{}
	err := a.askBroker("describeConfigs", broker, request)
	return request.Response, err
}

// DescribeBrokerDefaults returns the settings that are made for all brokers.
func (a *Admin) DescribeBrokerDefaults() ([]protocol.BrokerSetting, error) {
	request := &protocol.DescribeBrokerConfigs{Defaults: true}
	err := a.askAny("describeConfigs", request, nil)
	return request.Response, err
}

// AlterBrokerConfigs sets and deletes some of a broker's settings. That broker must check them.
func (a *Admin) AlterBrokerConfigs(broker int, set map[string]string, deleted []string) error {
	request := &protocol.AlterBrokerConfigs{Set: set, Delete: deleted}
	if err := a.askBroker("incrementalAlterConfigs", broker, request); err != nil {
		return err
	}
	return request.Response.Err
}
