package console

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

// DumpLog is kafka-dump-log.sh for segments and their indexes. Like the real tool it knows no cluster,
// and just decodes the files that it is given. It does not check an index against its segment.
func DumpLog() tool.Spec {
	return tool.Spec{
		Name: "kafka-dump-log", Class: tool.JavaPackage + "DumpLogSegments", Since: rules.Release2,
		Summary: "Print the batches and records in a broker's files, under /var/lib/kafka",
		Usage:   "--files /var/lib/kafka/BROKER/TOPIC-PARTITION/00000000000000000000.log [FLAG]…",
		Flags: cli.Table(`
			--files FILE,FILE       required; .log, .index, .timeindex or .txnindex files
			--deep-iteration        a line for each record, below that of its batch
			--print-data-log        the same, with its key and value
			--offsets-decoder       the same, for the records of __consumer_offsets
			--skip-record-metadata  leave out each record's offset, time and sizes
			--max-bytes N           read only the batches in a segment's first N bytes
			--help                  show this list
			--version               show the version of Kafka that is simulated
			--index-sanity-check
			--verify-index-only
			--max-message-size BYTES
			--key-decoder-class [CLASS]
			--value-decoder-class [CLASS]
			--transaction-log-decoder
			--cluster-metadata-decoder
			--remote-log-metadata-decoder
			--share-group-state-decoder`),
		Parse: parseDumpLog, Run: runDumpLog, Report: reportUsageOrUncaught,
	}
}

func parseDumpLog(flags cli.Flags, words []string) (*cli.Args, error) {
	if len(words) == 0 {
		return nil, cli.Usage("This tool helps to parse a log file and dump its contents to the console, " +
			"useful for debugging a seemingly corrupt log segment.")
	}
	return flags.Parse(words)
}

func reportUsageOrUncaught(c *tool.Call, err error) int {
	if _, ok := errors.AsType[cli.Usage](err); ok {
		return tool.ReportWithTrace(c, err)
	}
	return tool.ReportUncaught(c, err)
}

func runDumpLog(c *tool.Call) error {
	f := c.Flags
	f.Require("files")
	names, maxBytes := java.Split(f.String("files"), ","), int64(f.Int("max-bytes", math.MaxInt32))
	if err := f.Err(); err != nil {
		return err
	}
	gaps := map[string][]offsetGap{}
	for _, name := range names {
		c.Printf("Dumping %s\n", name)
		var err error
		switch suffix := path.Ext(name); suffix {
		case ".log":
			dump := segmentDump{Call: c, name: name, lastOffset: -1}
			err = dump.run(maxBytes)
			if len(dump.gaps) > 0 {
				gaps[c.AbsolutePath(name)] = dump.gaps
			}
		case ".index", ".timeindex":
			err = dumpIndex(c, name, suffix == ".timeindex")
		case ".txnindex":
			err = dumpTxnIndex(c, name)
		case ".snapshot", ".checkpoint":
			err = note.New("not-simulated", "kafka-dump-log.sh --files *"+suffix)
		default:
			c.Errorf("Ignoring unknown file %s\n", name)
		}
		if err != nil {
			return err
		}
	}
	printGaps(c, gaps)
	return nil
}

// offsetGap is two records in a row whose offsets are not. The real tool counts from -1 in every file.
type offsetGap struct{ before, after int64 }

func printGaps(c *tool.Call, gaps map[string][]offsetGap) {
	for _, name := range java.HashOrder(order.Keys(gaps), java.StringHash) {
		c.Hint(note.New("dump-gaps"))
		c.Errorf("Non-consecutive offsets in %s\n", name)
		for _, gap := range gaps[name] {
			c.Spend()
			c.Errorf("  %d is followed by %d\n", gap.before, gap.after)
		}
	}
}

// baseOffset reads a file's name.
func baseOffset(name string) (int64, error) {
	digits, _, _ := strings.Cut(path.Base(name), ".")
	return java.ParseInt(digits, 64)
}

func openDumped(c *tool.Call, name string) (io.Reader, error) {
	file, err := c.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		c.Note(note.New("dump-no-file"))
		return nil, java.Throw("java.nio.file.NoSuchFileException", "%s", name)
	} else if err != nil {
		return nil, readFailure(err)
	}
	return bufio.NewReader(file), nil
}

func readFailure(err error) error {
	if errors.Is(err, log.ErrHugeBatch) {
		return note.New("limit-batch", log.MaxWireBatchBytes>>20)
	}
	return java.Throw("java.io.IOException", "%v", err)
}

// segmentDump prints one .log file.
type segmentDump struct {
	*tool.Call
	name       string
	lastOffset int64
	gaps       []offsetGap
}

// run takes a tick for each batch and each record, so that Ctrl-C gets in.
func (d *segmentDump) run(maxBytes int64) error {
	c, name := d.Call, d.name
	base, err := baseOffset(name)
	if err != nil {
		return err
	}
	c.Printf("Log starting offset: %d\n", base)
	file, err := openDumped(c, name)
	if err != nil {
		return err
	}
	file = io.LimitReader(file, maxBytes)
	var batch bytes.Buffer
	for position := int64(0); ; position += int64(batch.Len()) {
		c.Spend()
		h, err := readBatch(file, &batch)
		switch {
		case errors.Is(err, io.EOF):
			if batch.Len() > 0 && maxBytes == math.MaxInt32 {
				c.Printf("Found %d invalid bytes at the end of %s\n", batch.Len(), path.Base(name))
			}
			return nil
		case err != nil:
			return readFailure(err)
		case h.Magic != log.Magic || h.Size < log.BatchOverhead:
			return note.New("dump-damaged", name, position)
		}
		printBatch(c, h, batch.Bytes(), position)
		if !c.Flags.Has("deep-iteration", "print-data-log", "offsets-decoder") {
			continue
		}
		for r := range h.Records(batch.Bytes()) {
			if r == nil {
				return note.New("dump-damaged", name, position)
			} else if err := d.printRecord(h, r); err != nil {
				return err
			}
		}
	}
}

// readBatch returns io.EOF if the file ends first. Then batch has what was left of it.
func readBatch(file io.Reader, batch *bytes.Buffer) (h log.BatchHeader, err error) {
	batch.Reset()
	if err := readMore(batch, file, log.BatchOverhead); err != nil {
		return h, err
	}
	h = log.ReadBatchHeader(batch.Bytes())
	err = readMore(batch, file, min(h.Size, log.MaxWireBatchBytes+1)-log.BatchOverhead)
	if batch.Len() > log.MaxWireBatchBytes {
		err = log.ErrHugeBatch
	}
	return h, err
}

// readMore returns io.EOF if the file has fewer bytes. Unlike io.CopyN, it links no way of copying but the buffer's.
func readMore(batch *bytes.Buffer, file io.Reader, count int64) error {
	read, err := batch.ReadFrom(io.LimitReader(file, count))
	if read < count && err == nil {
		return io.EOF
	}
	return err
}

func timestampType(appendTime bool) string {
	if appendTime {
		return "LogAppendTime"
	}
	return "CreateTime"
}

func printBatch(c *tool.Call, h log.BatchHeader, batch []byte, position int64) {
	c.Charge(len(batch) / 64)
	c.Printf("baseOffset: %d lastOffset: %d count: %d baseSequence: %d lastSequence: %d producerId: %d producerEpoch: %d "+
		"partitionLeaderEpoch: %d isTransactional: %t isControl: %t deleteHorizonMs: OptionalLong.empty "+
		"position: %d %s: %d size: %d magic: %d compresscodec: none crc: %d isvalid: %t\n",
		h.BaseOffset, h.LastOffset, h.Count, h.Sequence.Number, h.Sequence.Plus(int(h.LastOffset-h.BaseOffset)).Number,
		h.ProducerID, h.Sequence.ProducerEpoch, h.LeaderEpoch, h.IsTransactional, h.IsControl,
		position, timestampType(h.AppendTime), h.MaxTimestamp, h.Size, h.Magic, h.CRC, h.CRC == log.Checksum(batch))
}

func (d *segmentDump) printRecord(h log.BatchHeader, r *log.Record) (err error) {
	c := d.Call
	c.Spend()
	if r.Offset != d.lastOffset+1 {
		d.gaps = append(d.gaps, offsetGap{d.lastOffset, r.Offset})
	}
	d.lastOffset = r.Offset
	line := []byte("|")
	if !c.Flags.Has("skip-record-metadata") {
		var headers []string
		for _, header := range r.Headers {
			headers = append(headers, header.Name)
		}
		line = fmt.Appendf(line, " offset: %d %s: %d keySize: %d valueSize: %d sequence: %d headerKeys: [%s]",
			r.Offset, timestampType(r.AppendTime), r.Timestamp, fieldSize(r.Key), fieldSize(r.Value),
			h.Sequence.Plus(int(r.Offset-h.BaseOffset)).Number, strings.Join(headers, ","))
	}
	var key, value []byte
	switch outcome, coordinatorEpoch, isMarker := log.ReadMarker(r); {
	case h.IsControl && (!isMarker || c.Flags.Has("skip-record-metadata")):
	case h.IsControl:
		line = fmt.Appendf(line, " endTxnMarker: %s coordinatorEpoch: %d", outcome.MarkerType(), coordinatorEpoch)
	case c.Flags.Has("offsets-decoder"):
		key, value, err = decodeForDump(r)
	case c.Flags.Has("print-data-log"):
		key, value = r.Key, r.Value
	}
	if key != nil {
		line = append(append(line, " key: "...), key...)
	}
	if value != nil {
		line = append(append(line, " payload: "...), value...)
	}
	if len(line) == len("|") {
		line = nil
	}
	if err == nil {
		line = append(line, '\n')
	}
	c.Printf("%s", line)
	return err
}

func fieldSize(field []byte) int {
	if field == nil {
		return -1
	}
	return len(field)
}
