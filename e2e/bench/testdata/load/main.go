// Command load is a baseline: it loads a whole spec with kin-openapi.
package main

import (
	"log"
	"os"

	"github.com/getkin/kin-openapi/openapi3"
)

func main() {
	if _, err := openapi3.NewLoader().LoadFromFile(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
