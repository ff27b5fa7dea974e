// Sarama prints where Sarama's default partitioner puts each key of stdin.
// It is a module of its own, so that the playground does not depend on Sarama.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"

	"github.com/IBM/sarama"
)

func main() {
	partitioner := sarama.NewConfig().Producer.Partitioner("topic")
	fmt.Println("key\tpartition of 3\tof 6\tof 7\tof 12\tof 100")
	for keys := bufio.NewScanner(os.Stdin); keys.Scan(); {
		fmt.Print(keys.Text())
		for _, count := range []int32{3, 6, 7, 12, 100} {
			partition, err := partitioner.Partition(&sarama.ProducerMessage{Key: sarama.StringEncoder(keys.Text())}, count)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Print("\t", partition)
		}
		fmt.Println()
	}
}
