package partitioner

// Client is a library with its default way to place a key.
type Client struct {
	Name string
	Rule Rule
}

// Clients lists the libraries that can be compared.
func Clients() []Client {
	return []Client{{"Java", Murmur2}, {"librdkafka", CRC32}, {"Sarama", FNV1a}, {"xxhash", XXHash}}
}

// Place returns the key's partition, unless the client treats the key as no key.
func (c Client) Place(key []byte, partitions int) (partition int, placed bool) {
	if len(key) == 0 && c.Rule == CRC32 {
		return 0, false
	}
	return c.Rule.Partition(key, partitions), true
}
