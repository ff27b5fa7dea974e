package kcat

import (
	"errors"
	"fmt"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
)

// sendInTransaction puts all of the input in one. The end of the input commits it, and a signal aborts it.
func (k *producer) sendInTransaction() error {
	t := k.client.Config.Transactions
	defer func() { k.client.Activity.Closed = true }()
	if err := t.Init(); java.Is(err, java.KafkaException) {
		return k.refuseTimeout(t.Coordinator())
	} else if err != nil {
		return transactionError("init_transactions()", err)
	}
	t.Begin()
	err := k.UntilSignal(k.sendAll)
	if _, interrupted := errors.AsType[tool.ExitCode](err); interrupted && k.client.Refusal() == nil {
		k.Log("% Aborting transaction due to termination signal\n")
		return transactionError("abort_transaction()", t.Abort())
	} else if err != nil && !java.IsException(err) {
		return err
	}
	k.remark("Committing transaction")
	if err := t.Commit(); err != nil {
		return transactionError("commit_transaction()", err)
	}
	k.remark("Transaction successfully committed")
	return nil
}

// refuseTimeout reports the one refusal that a coordinator has for a new producer.
func (k *producer) refuseTimeout(coordinator int) error {
	const reason = "Broker: Transaction timeout is larger than the maximum value allowed by the broker's " +
		"max.transaction.timeout.ms"
	message := fmt.Sprint("Failed to acquire transactional PID from broker TxnCoordinator/", coordinator, ": ", reason)
	k.log(1, "TXNERR", "main", "Fatal transaction error: "+message+" (INVALID_TRANSACTION_TIMEOUT)")
	k.log(0, "FATAL", "main", "Fatal error: "+reason+": "+message)
	return plainError("init_transactions(): " + message)
}

func transactionError(call string, err error) error {
	switch code := protocol.CodeOf(err); {
	case !java.IsException(err):
		return err
	case code == protocol.ProducerFenced || code == protocol.InvalidProducerEpoch:
		return plainError(call + ": Failed to end transaction: Local: This instance has been fenced by a newer instance")
	}
	return plainError(call + ": " + describe(err))
}
