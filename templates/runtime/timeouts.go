package runtime

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework-timeouts/resource/timeouts"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	timeoutsName = "timeouts"
	// defaultTimeoutName is the argument of a timeouts block that holds for each operation without its own.
	defaultTimeoutName = "default"
	defaultTimeout     = 20 * time.Minute
)

// addTimeouts gives a resource's schema its timeouts, and returns their entry in the table. They are
// an attribute, or with isBlock a block that also takes a default, as it does in SDKv2 providers.
func addTimeouts(whole *schema.Schema, isBlock bool) api.Attribute {
	entry := api.Attribute{Path: timeoutsName, Local: true}
	attribute, _ := timeouts.AttributesAll(context.Background()).(schema.SingleNestedAttribute)
	if !isBlock {
		whole.Attributes = withEntry(whole.Attributes, timeoutsName, schema.Attribute(attribute))
		return entry
	}
	fallback, _ := attribute.Attributes["create"].(schema.StringAttribute)
	fallback.Description = "The limit for each operation that has none of its own."
	whole.Blocks = withEntry(whole.Blocks, timeoutsName, schema.Block(schema.SingleNestedBlock{Attributes: withEntry(attribute.Attributes, defaultTimeoutName, schema.Attribute(fallback))}))
	entry.Block = api.SingleBlock
	return entry
}

// withEntry adds an entry to a map, which may be nil.
func withEntry[V any](entries map[string]V, name string, entry V) map[string]V {
	if entries == nil {
		entries = map[string]V{}
	}
	entries[name] = entry
	return entries
}

// withTimeout limits an operation to the time that the timeouts in a plan, a state or a configuration
// give it, or else to the default. The error at its end says which timeout to raise.
func withTimeout(ctx context.Context, values value.Value, operation string) (context.Context, context.CancelFunc) {
	limit, err := time.ParseDuration(values.Get(timeoutsName, operation).Or(values.Get(timeoutsName, defaultTimeoutName)).Text())
	if err != nil { // not set; the schema has validated any that is
		limit = defaultTimeout
	}
	return context.WithTimeoutCause(ctx, limit,
		fmt.Errorf("%s %s (%w); timeouts.%s gives it longer", lifecycle.TimedOut, limit, context.DeadlineExceeded, operation))
}
