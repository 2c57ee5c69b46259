package reconcile

import (
	"cmp"
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var conventions = api.Conventions{
	Masks:       []string{`\*{3,}`, `^x{6,}$`, `(?i)^\W+(redacted|filtered|secret)\W+$`},
	OpaqueIDs:   []string{`^\d+$`, `^[0-9a-f-]{24,}$`},
	SecretNames: []string{"password", "token"},
	Formats:     []api.Format{api.Instant, api.Duration, api.Quantity, api.IPAddress, api.JSONText},
}

type mode func(*shape.Node)

func required(*shape.Node)      {}
func optional(n *shape.Node)    { n.Optional = true }
func fillable(n *shape.Node)    { n.Optional, n.Computed = true, true }
func output(n *shape.Node)      { n.Computed = true }
func secret(n *shape.Node)      { n.Optional, n.Sensitive = true, true }
func secretIn(n *shape.Node)    { n.Optional, n.Computed, n.Sensitive = true, true, true }
func secretOut(n *shape.Node)   { n.Computed, n.Sensitive = true, true }
func writeOnlyIn(n *shape.Node) { n.Optional, n.WriteOnly = true, true }

func scalar(name string, kind shape.Kind, m mode) *shape.Node {
	node := &shape.Node{Name: name, Kind: kind}
	m(node)
	return node
}

func text(name string, m mode) *shape.Node { return scalar(name, shape.String, m) }

// holder is an object, or a collection of objects or, with no children, of strings.
func holder(name string, kind shape.Kind, m mode, children ...*shape.Node) *shape.Node {
	node := scalar(name, kind, m)
	switch {
	case kind == shape.Object:
		node.Children = children
	case children == nil:
		node.Element = &shape.Node{}
	default:
		node.Element = &shape.Node{Kind: shape.Object, Children: children}
	}
	return node
}

// sampler has one attribute of each kind that the rules tell apart.
func sampler(style api.Style, ignoreUnset bool) shape.Resource {
	root := holder("", shape.Object, required,
		text("id", output), text("updated", output), text("url", output), text("key", secretOut), text("cert", secretOut),
		text("name", fillable), text("note", optional), text("site", fillable), text("plan", fillable), text("hash", fillable),
		scalar("size", shape.Int64, fillable), scalar("ttl", shape.Int64, fillable), scalar("on", shape.Bool, fillable),
		text("zone", fillable), text("seed", optional), text("disk", fillable), text("init", fillable), text("image", fillable),
		text("password", secret), text("token", secret), text("pin_wo", writeOnlyIn), scalar("pin_wo_version", shape.Int64, optional),
		text("config", fillable), text("home", fillable), text("old", fillable), text("new", fillable),
		holder("tags", shape.Map, fillable), holder("kinds", shape.Set, fillable),
		holder("keys", shape.List, optional, text("text", required)), holder("logins", shape.List, secret, text("user", required)),
		holder("limits", shape.Object, optional, text("time", optional)),
		holder("labels", shape.Map, fillable), holder("pools", shape.List, fillable), holder("events", shape.List, fillable),
		holder("s3", shape.Object, fillable, text("bucket", fillable), scalar("tls", shape.Bool, fillable), text("region", fillable)),
		holder("rules", shape.List, fillable, text("id", output), text("when", required), text("do", fillable), text("meta", optional)),
		holder("ports", shape.List, fillable, text("id", output), text("name", required), text("to", fillable)),
		holder("hosts", shape.Map, fillable, text("id", output), text("ip", required)),
		holder("disks", shape.List, fillable, text("type", required), text("size", fillable), text("label", fillable)),
		holder("mounts", shape.List, fillable, text("zone", fillable), text("size", fillable)),
		holder("peers", shape.List, fillable, text("id", output), text("ref", fillable), text("ip", required), text("via", fillable), holder("nets", shape.List, fillable)),
		holder("source", shape.Object, fillable, text("git", fillable), text("branch", fillable), text("image", fillable)),
		holder("hints", shape.Map, fillable), text("unlock", secretIn), text("salt_wo", writeOnlyIn), scalar("salt_wo_version", shape.Int64, optional),
		text("tier", fillable), holder("image_ids", shape.List, fillable), holder("net", shape.Object, fillable, holder("tags", shape.Map, fillable)),
		holder("login", shape.Object, fillable, text("user", required), text("pin_wo", writeOnlyIn)),
		holder("sink", shape.Object, fillable, text("type", required), text("bucket", fillable), text("region", fillable), text("url", fillable)),
	)
	return shape.Resource{
		API: api.Resource{Update: api.Operation{Call: "update", Style: style}, Identity: []string{"name"}, IgnoreUnset: ignoreUnset},
		Shape: shape.Build(root, []api.Attribute{
			{Path: "id", Stable: true}, {Path: "url", Stable: true}, {Path: "key", Returned: api.Once, Stable: true},
			{Path: "site", Nullable: true}, {Path: "plan", Enum: true}, {Path: "hash", Returned: api.Rewritten},
			{Path: "ttl", Default: "300"}, {Path: "home", UpdateOnly: true},
			{Path: "zone", OnChange: api.Replace}, {Path: "seed", OnChange: api.Replace, Returned: api.Never},
			{Path: "disk", OnChange: api.Refuse}, {Path: "init", OnChange: api.Ignore},
			{Path: "image", Ref: []string{"name", "id"}, OnChange: api.Replace},
			{Path: "password", Returned: api.Never},
			{Path: "pin_wo", Wire: "pin", Version: "pin_wo_version", Returned: api.Never}, {Path: "pin_wo_version", Local: true},
			{Path: "config", JSON: true}, {Path: "old", FormerNameOf: "new"}, {Path: "events", Unordered: true},
			{Path: "labels.hidden", Returned: api.Never},
			{Path: "s3.region", OnChange: api.Replace},
			{Path: "rules.*.id", Stable: true}, {Path: "rules.*.meta", JSON: true}, {Path: "ports", Match: []string{"name"}}, {Path: "ports.*.id", Stable: true},
			{Path: "hosts", Key: "host"}, {Path: "hosts.*.id", Stable: true},
			{Path: "tags", OnChange: api.Replace}, {Path: "keys", Returned: api.Never}, {Path: "limits", Local: true},
			{Path: "version", Resend: true}, {Path: "image_ids", OnChange: api.Replace}, {Path: "net", OnChange: api.Replace},
			{Path: "mounts.*.zone", OnChange: api.Replace}, {Path: "disks.*.type", OnChange: api.Replace}, {Path: "disks.*.label", UpdateOnly: true},
			{Path: "peers", Match: []string{"ref"}, Unordered: true}, {Path: "peers.*.id", Stable: true},
			{Path: "hints", OnChange: api.Ignore}, {Path: "unlock", OnChange: api.Replace}, {Path: "tier", UpdatedBy: "retier"},
			{Path: "salt_wo", Version: "salt_wo_version", Returned: api.Never, OnChange: api.Replace}, {Path: "salt_wo_version", Local: true},
			{Path: "source", Variants: []api.Variant{{Required: []string{"git"}, Optional: []string{"branch"}}, {Required: []string{"image"}}}},
			{Path: "sink", Variants: []api.Variant{
				{Name: "s3", When: map[string][]string{"type": {"s3"}}, Required: []string{"bucket"}, Optional: []string{"region"}},
				{Name: "http", When: map[string][]string{"type": {"http"}}, Required: []string{"url"}, Rules: map[string]api.Rule{"url": {Pattern: "^h"}}},
			}},
		}, conventions),
	}
}

// scenario is an object's history: it is created and echoed, or imported, and
// then the server shows something, and then the user configures something.
type scenario struct {
	name        string
	style       api.Style
	ignoreUnset bool
	// resource defaults to sampler.
	resource func(style api.Style, ignoreUnset bool) shape.Resource

	// wrote is empty for an import. echo defaults to wrote, now to echo, and config to wrote.
	wrote, echo, now, config string
}

type played struct {
	shape.Resource
	stored record.Stored
	now    value.Value
	plan   *plan.Plan

	refreshWarnings []shape.Notice
}

func (s scenario) play(t *testing.T) played {
	t.Helper()
	if s.resource == nil {
		s.resource = sampler
	}
	p := played{Resource: s.resource(s.style, s.ignoreUnset), stored: nothingStored(), now: parse(cmp.Or(s.now, s.echo, s.wrote))}
	if s.wrote == "" {
		p.stored.State = value.Map(nil)
	} else {
		created := plan.New(p.Resource, complete(p.Shape, parse(s.wrote)), p.stored)
		p.stored = stored(t, newstate.After(created, newstate.Write{Echo: parse(cmp.Or(s.echo, s.wrote))}).Stored)
	}
	refreshed := refresh.State(p.Resource, p.stored, p.now)
	p.stored, p.refreshWarnings = stored(t, refreshed.Stored), refreshed.Warnings
	config := complete(p.Shape, parse(cmp.Or(s.config, s.wrote, "{}")))
	p.plan = plan.New(p.Resource, config, p.stored)
	if problem := invalidParts(p.Shape, config, p.stored.State, p.plan.Value, nil); problem != "" {
		t.Fatalf("invalid plan: %s", problem)
	}
	return p
}

// expectFields compares the top-level fields that want names.
func expectFields(t *testing.T, what string, got value.Value, want string) {
	t.Helper()
	for name, field := range parse(want).Fields() {
		if have := compact(got.Field(name)); !have.Equal(field) {
			t.Errorf("%s has %s = %s, want %s", what, name, have, field)
		}
	}
}

func expectNotices(t *testing.T, got []shape.Notice, want ...string) {
	t.Helper()
	var have []string
	for _, n := range got {
		have = append(have, n.Path.String()+": "+n.Summary)
	}
	if !slices.Equal(have, want) {
		t.Errorf("notices are %q, want %q", have, want)
	}
}
