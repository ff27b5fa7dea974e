package engine

// Place is the former name of GroupPartition.
//
// Deprecated: Use [GroupPartition].
type Place = GroupPartition

// Placement is the former name of KeyPlacement.
//
// Deprecated: Use [KeyPlacement].
type Placement = KeyPlacement

// Status is the former name of RecordStatus.
//
// Deprecated: Use [RecordStatus].
type Status = RecordStatus

// Handling is the former name of Processing.
//
// Deprecated: Use [Processing].
type Handling = Processing

// Status is the former name of RecordStatus.
//
// Deprecated: Use [Playground.RecordStatus].
func (p *Playground) Status(group, topic string, partition int, offset int64) Status {
	return p.RecordStatus(group, topic, partition, offset)
}

// Handlings is the former name of Processings.
//
// Deprecated: Use [Playground.Processings].
func (p *Playground) Handlings(group string, limit int) []Handling {
	return p.Processings(group, limit)
}

// Limit is the former name of StopRunawayScript.
//
// Deprecated: Use [Playground.StopRunawayScript].
func (p *Playground) Limit(terminal string) { p.StopRunawayScript(terminal) }
