// Command decode is a baseline: it decodes a file with encoding/json.
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	data, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = json.Unmarshal(data, new(any))
	}
	if err != nil {
		log.Fatal(err)
	}
}
