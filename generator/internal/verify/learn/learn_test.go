package learn

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var parse = value.MustParse

func newNotes() *Observations {
	text := func() *shape.Node { return &shape.Node{Kind: shape.String} }
	return New(shape.Build(&shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "name", Kind: shape.String},
		{Name: "text", Kind: shape.String, Optional: true},
		{Name: "secret", Kind: shape.String, Optional: true, Sensitive: true},
		{Name: "public", Kind: shape.Bool, Optional: true, Computed: true},
		{Name: "events", Kind: shape.List, Optional: true, Element: text()},
		{Name: "config", Kind: shape.Map, Optional: true, Element: text()},
		{Name: "url", Kind: shape.String, Computed: true},
		{Name: "size", Kind: shape.Int64, Computed: true},
		{Name: "updated_at", Kind: shape.String, Computed: true},
	}}, []api.Attribute{{Path: "public", Default: "true"}}, api.Conventions{}), []string{"name"})
}

func expect(t *testing.T, n *Observations, want ...string) {
	t.Helper()
	var got []string
	for _, o := range n.Overrides() {
		got = append(got, o.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInputs(t *testing.T) {
	for name, c := range map[string]struct {
		path string
		// What create sent and got, then what an update sent and got.
		values string
		want   []string
	}{
		"echoed":           {"text", `["a", "a", "b", "b"]`, nil},
		"respelled":        {"text", `["Aa", "x/aa", "Bb", "x/bb"]`, nil},
		"an omitted empty": {"text", `["", null, "b", "b"]`, nil},
		"absent":           {"text", `["a", null, "b", null]`, []string{"text: {returned: never}"}},
		"masked":           {"secret", `["a", "***", "b", "***"]`, []string{"secret: {returned: never}"}},
		"hashed":           {"text", `["a", "0x1", "b", "0x2"]`, []string{"text: {returned: rewritten}"}},
		"ignored":          {"text", `["a", "z", "b", "z"]`, []string{"text: {mode: computed}"}},
		"create-only":      {"text", `["a", "a", "b", "a"]`, []string{"text: {on_change: error}"}},
		"sorted":           {"events", `[["b", "a"], ["a", "b"], ["c", "a"], ["a", "c"]]`, []string{"events: {ordered: false}"}},
		"one key absent": {
			"config", `[{"url": "a", "pin": "1", "key1": "a"}, {"url": "a"}, {"url": "b", "pin": "2"}, {"url": "b"}]`,
			[]string{"config.pin: {returned: never}"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			at := func(i int) value.Value { return value.Null.With(c.path, parse(c.values).Item(i)) }
			n := newNotes()
			n.Created(at(0), at(0), at(1))
			n.Updated(at(2), at(1), at(3))
			expect(t, n, c.want...)
		})
	}
}

func TestDefaultsShufflesAndValuesShownOnce(t *testing.T) {
	n := newNotes()
	n.Created(parse(`{}`), parse(`{"url": "x", "public": true}`), parse(`{"public": false}`))
	n.Reread(parse(`{"events": ["a", "b"]}`), parse(`{"events": ["b", "a"]}`))
	expect(t, n, "events: {ordered: false}", "public: {default: false}", "url: {returned: once}")
}

func TestOutputsAreStableOnlyWhenEveryInputWasTried(t *testing.T) {
	n := newNotes()
	n.Updated(parse(`{}`), parse(`{"name": "a1", "url": "/a1", "size": 1}`), parse(`{"name": "b2", "url": "/b2", "size": 2}`))
	expect(t, n)
	n.TriedAll()
	expect(t, n, "url: {stable: true}")
	n.Updated(parse(`{}`), parse(`{"name": "b2", "url": "/b2"}`), parse(`{"name": "b2", "url": "/other"}`))
	expect(t, n)
}
