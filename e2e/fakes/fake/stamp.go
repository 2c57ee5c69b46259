package fake

import (
	"strconv"
	"time"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Now returns a timestamp, which differs from every earlier one.
func Now() value.Value { return value.String(time.Now().UTC().Format(time.RFC3339Nano)) }

// Next returns the number after a counter, which may be a number, a string or null.
func Next(counter value.Value) value.Value {
	n, _ := strconv.ParseInt(counter.Text(), 10, 64)
	return value.Int(n + 1)
}
